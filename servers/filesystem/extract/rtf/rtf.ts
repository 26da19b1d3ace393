import iconv from 'iconv-lite';
import { assemble } from '../layout/assemble.ts';
import { inArea, joinParts } from '../layout/line.ts';
import { linksInFields } from '../links.ts';
import type { Extraction } from '../reader.ts';
import { VisibleText, WHITE } from '../visibility.ts';
import { formatting, type Group } from './group.ts';
import { Story } from './story.ts';
import { tokensOf } from './tokens.ts';
import { CHARACTERS, CODE_PAGES, DESTINATIONS, SYMBOL_CHARSET, WORTH_ENTERING } from './vocabulary.ts';

/** A shape behind the text, or coloured paper. Only a word processor could say which words lie on it. */
const BACKDROP = /\\(?:shpfblwtxt1|background)\b/;
const CHANNEL_SHIFTS = new Map([
  ['red', 16],
  ['green', 8],
  ['blue', 0],
]);

class RtfReader {
  private readonly stories = {
    header: new Story(),
    body: new Story(),
    box: new Story(),
    footer: new Story(),
  };
  private fieldCodes = '';
  private cellEdges: number[] = [];
  private readonly visible = new VisibleText();
  private readonly outer: Group[] = [];
  private readonly charsets = new Map<number | undefined, number>();
  private readonly colours: (number | undefined)[] = [];
  private readonly saved = new Map<string, number>();
  private group: Group = { destination: 'body', fallbackBytes: 1 };
  private codePage = 'cp1252';
  private newColour: number | undefined;
  private rowIsShaded = false;
  private optional = false;
  /** Bytes wait to be decoded together, since one character may take two. */
  private bytes = '';
  private bytesToSkip = 0;

  constructor(private readonly paper: number | null) {}

  read(source: string): Extraction {
    for (const token of tokensOf(source)) {
      if (token.kind === 'bytes') {
        this.bytes += token.bytes.slice(this.bytesToSkip);
        this.bytesToSkip = Math.max(0, this.bytesToSkip - token.bytes.length);
        continue;
      }
      this.flush();
      if (token.kind === 'control') this.control(token.word, token.value);
      else if (token.kind === 'open') this.outer.push({ ...this.group });
      else this.group = this.outer.pop() ?? this.group;
      if (this.outer.length === 0) break;
    }
    this.flush();
    const { header, body, box, footer } = this.stories;
    return {
      ...assemble(
        joinParts([
          inArea('header', header.close()),
          body.close(),
          inArea('box', box.close()),
          inArea('footer', footer.close()),
        ]),
      ),
      hidden: this.visible.hidden,
      links: linksInFields(this.fieldCodes),
      saved: ['yr', 'mo', 'dy'].map((part) => String(this.saved.get(part)).padStart(2, '0')).join('-'),
    };
  }

  private story(): Story | undefined {
    const { destination } = this.group;
    const isStory =
      destination === 'body' || destination === 'header' || destination === 'footer' || destination === 'box';
    return isStory ? this.stories[destination] : undefined;
  }

  private flush(): void {
    const { bytes, group } = this;
    this.bytes = '';
    this.bytesToSkip = 0;
    if (group.destination === 'colours') {
      for (const _ of bytes.matchAll(/;/g)) {
        this.colours.push(this.newColour);
        this.newColour = undefined;
      }
    }
    if (bytes === '' || !(this.story() || group.destination === 'field')) return;
    const charset = this.charsets.get(group.font) ?? 0;
    if (charset === SYMBOL_CHARSET && bytes.trim().length === 1) this.write(bytes.replace(/\S/, '•'));
    else this.write(iconv.decode(Buffer.from(bytes, 'latin1'), CODE_PAGES.get(charset) ?? this.codePage));
  }

  private write(text: string): void {
    const { group } = this;
    if (group.deleted) return;
    const isUnknown = group.destination === 'box' || (group.inTable && this.rowIsShaded);
    const background = group.highlight ?? group.shading ?? (isUnknown ? null : this.paper);
    if (group.destination === 'field') this.fieldCodes += text;
    this.story()?.add(this.visible.sift(text, { ...group, background }), group);
  }

  private control(word: string, value: number | undefined): void {
    const { group, optional } = this;
    this.optional = word === '*';
    const destination = DESTINATIONS.get(word);
    const character = CHARACTERS.get(word);
    const shift = CHANNEL_SHIFTS.get(word);
    if (optional && !WORTH_ENTERING.has(word)) group.destination = 'nowhere';
    else if (group.destination === 'nowhere' && destination !== 'saved') return;
    else if (destination) Object.assign(group, { destination, inTable: false });
    else if (character) this.write(character);
    else if (group.destination === 'saved') this.saved.set(word, value ?? 0);
    else if (shift !== undefined) this.newColour = (this.newColour ?? 0) | ((value ?? 0) << shift);
    else this.command(word, value);
  }

  private command(word: string, value = 1): void {
    const { group } = this;
    switch (word) {
      case 'u':
        this.write(String.fromCharCode(value));
        this.bytesToSkip = Math.max(0, group.fallbackBytes);
        break;
      case 'cell':
        this.story()?.endCell();
        break;
      case 'row':
        this.story()?.endRow(this.cellEdges);
        break;
      case 'trowd':
        [this.rowIsShaded, this.cellEdges] = [false, []];
        break;
      case 'cellx':
        this.cellEdges.push(value / 20);
        break;
      case 'clcbpat':
        this.rowIsShaded = true;
        break;
      case 'ansicpg':
        if (iconv.encodingExists(`cp${value}`)) this.codePage = `cp${value}`;
        break;
      case 'fcharset':
        this.charsets.set(group.font, value);
        break;
      default:
        Object.assign(group, formatting(word, value, this.colours[value]));
    }
  }
}

export function readRtf(bytes: Buffer): Extraction {
  const source = bytes.toString('latin1', Math.max(0, bytes.indexOf('{')));
  return new RtfReader(BACKDROP.test(source) ? null : WHITE).read(source);
}
