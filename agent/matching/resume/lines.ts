import type { Block, TextDocument } from '../../../common/document.ts';
import { type Passage, passage, split, trim } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { BULLET_SIGN } from '../language/writing.ts';
import { type Label, openingLabel } from './labels.ts';
import type { SectionKind } from './profile.ts';

const { HEADING } = ENGLISH.patterns.sections;

export interface Heading {
  /** What it may head: "Qualifications" are a summary in Ohio and degrees in Kerala. The likeliest is first. */
  kinds: readonly SectionKind[];
  /** Content follows on the same line. */
  inline: boolean;
  /** False for what may well be a label inside a role, or one of several headings read apart from what they head. */
  firm: boolean;
}

/** A line that says something, without its bullet or Markdown marks. */
export interface Line extends Passage {
  block: Block;
  bullet: boolean;
  /** Most of it is in bold, or it is a Markdown heading. */
  bold: boolean;
  /** An empty line stands above it. */
  afterGap: boolean;
  label: Label | undefined;
  opens: Heading | undefined;
  section: SectionKind;
  /** It is a section's heading and nothing else. */
  heading: boolean;
}

/** "- ", "* ", "o ", "1. ", "(2) ", "iv) ", and "-Led" or "1.Worked" without the space. */
const TYPED_BULLET = /[-–—*+>o§]\s|\(?(?:\d{1,2}|[ivx]{1,4}|[a-f])\)|\d{1,2}\.\s|(?:-|\d\.)(?=[A-Za-z])/;
const BULLET = pattern('', '^', anyOf(pattern('', pattern('', BULLET_SIGN, /\s*/), '+'), TYPED_BULLET));
/** Spaces, and Markdown's emphasis and table borders. */
const DECORATION = /[\s\u200B*_|=]/;
const MARKDOWN_HEADING = /^#{1,6}(?=\s)/;
const SAYS_SOMETHING = /[\p{L}\d]/u;
const EMPTY_LINE = /\n\s*\n/;
const LOST_BREAK = pattern(
  'g',
  ' ',
  anyOf(
    pattern('', '(?<!WORK |PROFESSIONAL |TECHNICAL )(?=', anyOf(HEADING, BULLET_SIGN), ')'),
    pattern('', '(?<=', HEADING, ' )'),
    /(?<=\w{3}\. )(?=[A-Z])/,
  ),
);
/** No resume of this length has so few lines of its own. */
const RUN_ON = { length: 200, lines: 2 };

function isMostlyBold({ bold, start, end }: Block): boolean {
  return bold.reduce((sum, span) => sum + span.end - span.start, 0) * 2 > end - start;
}

export function splitLines({ text, blocks }: TextDocument): Line[] {
  const isRunOn = text.length > RUN_ON.length && blocks.length <= RUN_ON.lines;
  const lines: Line[] = [];
  let previousEnd = 0;
  for (const block of blocks) {
    const whole = passage(text, block.start, block.end);
    for (const raw of isRunOn ? split(whole, LOST_BREAK) : [whole]) {
      const bullet = BULLET.exec(raw.text)?.[0];
      const hashes = MARKDOWN_HEADING.exec(raw.text)?.[0];
      const content = trim(passage(text, raw.start + (bullet ?? hashes ?? '').length, raw.end), DECORATION);
      if (!SAYS_SOMETHING.test(content.text)) continue;
      lines.push({
        start: content.start,
        end: content.end,
        text: content.text,
        block,
        bullet: bullet !== undefined || (block.isListItem && raw.start === block.start),
        bold: hashes !== undefined || isMostlyBold(block),
        afterGap: EMPTY_LINE.test(text.slice(previousEnd, raw.start)),
        label: openingLabel(content.text),
        opens: undefined,
        section: 'header',
        heading: false,
      });
      previousEnd = raw.end;
    }
  }
  return lines;
}

/** What blanking leaves at the ends of a line: the comma of ", RN". */
const LEFT_OVER = /[\s*_|=,;:•·–—-]/;

/** The same lines as `masked` has them, less those of which nothing is left. */
export function maskLines(lines: readonly Line[], masked: string): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const now = passage(masked, line.start, line.end);
    if (now.text === line.text) kept.push(line);
    else if (SAYS_SOMETHING.test(now.text)) {
      const rest = trim(now, LEFT_OVER);
      kept.push({ ...line, ...rest, label: openingLabel(rest.text) });
    }
  }
  return kept;
}
