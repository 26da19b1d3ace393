import { passwordProtected } from './failures.ts';
import { openOfficeFile } from './office-file.ts';
import type { Extraction, ReadOptions } from './reader.ts';
import { rowText } from './table.ts';
import { colourFrom, type Look, Sieve, WHITE } from './visibility.ts';
import { allNamed, childOf, elementsIn, textIn, type XmlElement } from './xml.ts';

/** Tracked deletions, comments, the descriptions of pictures, and a note's number. */
const UNREAD = ['tracked-changes', 'annotation', 'title', 'desc', 'note-citation', 'binary-data'];
/** What floats beside the paragraph that it is anchored in. */
const FLOATING = ['frame', 'custom-shape', 'rect', 'note'];

type Styles = Map<string | undefined, XmlElement>;

function applied(look: Look, { name, attributes }: XmlElement): Look {
  const background = colourFrom(
    attributes['background-color'] ?? (attributes.fill === 'solid' ? attributes['fill-color'] : ''),
  );
  const shaded = { ...look, background: background ?? look.background };
  if (name !== 'text-properties') return shaded;
  const size = attributes['font-size'];
  return {
    ...shaded,
    colour: attributes['use-window-font-color'] === 'true' ? undefined : (colourFrom(attributes.color) ?? look.colour),
    size: size?.endsWith('pt') ? Number.parseFloat(size) : look.size,
    vanished: attributes.display ? attributes.display === 'none' : look.vanished,
  };
}

function lookInside(element: XmlElement, outer: Look, styles: Styles): Look {
  const lineage: XmlElement[] = [];
  let style = styles.get(element.attributes['style-name'] ?? '');
  while (style && !lineage.includes(style)) {
    lineage.unshift(style);
    style = styles.get(style.attributes['parent-style-name'] ?? '');
  }
  return lineage.flatMap(elementsIn).reduce(applied, outer);
}

function storyText(story: XmlElement, page: Look, styles: Styles, sieve: Sieve): string {
  const floating: string[] = [];

  function contentOf(element: XmlElement, outer: Look, inParagraph: boolean): string {
    const look = lookInside(element, outer, styles);
    const texts = element.children.map((child) => {
      if (typeof child !== 'string') return textOf(child, look, inParagraph);
      return inParagraph ? sieve.sift(child.replace(/[ \t\r\n]+/g, ' '), look) : '';
    });
    return texts.join('');
  }

  function textOf(element: XmlElement, look: Look, inParagraph: boolean): string {
    switch (element.name) {
      case 'p':
      case 'h': {
        const waiting = floating.length;
        const text = contentOf(element, look, true) + sieve.sift('\n', look) + floating.splice(waiting).join('');
        return element.name === 'h' ? `\n${text}` : text;
      }
      case 's':
        return sieve.sift('  '.slice(0, Number(element.attributes.c ?? 1)), look);
      case 'tab':
        return sieve.sift('\t', look);
      case 'line-break':
        return sieve.sift('\n', look);
      case 'list-item':
        return contentOf(element, look, false).replace(/^(?=[^\s•])/, '• ');
      case 'table-row':
        return rowText(elementsIn(element).map((cell) => contentOf(cell, look, false)));
      default: {
        if (UNREAD.includes(element.name)) return '';
        if (!FLOATING.includes(element.name)) return contentOf(element, look, inParagraph);
        const text = contentOf(element, { background: null }, false);
        if (!inParagraph || text === '') return text;
        floating.push(`\n${text}\n`);
        return '';
      }
    }
  }

  return contentOf(story, page, false);
}

function stylesIn(...parts: (XmlElement | undefined)[]): Styles {
  return new Map(parts.flatMap((part) => allNamed(part, 'style')).map((style) => [style.attributes.name, style]));
}

/** The colour of the paper, or null if a shape or picture may lie behind the text. */
function paperOf(shared: XmlElement | undefined, styles: Styles[]): number | null {
  const graphics = styles.flatMap((set) => [...set.values()]).map((style) => childOf(style, 'graphic-properties'));
  if (graphics.some((graphic) => graphic?.attributes['run-through'] === 'background')) return null;
  return allNamed(shared, 'page-layout-properties').reduce<Look>(applied, { background: WHITE }).background;
}

/** OpenDocument text, as LibreOffice saves it. */
export async function readOdt(bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  const file = await openOfficeFile(bytes, options);
  if (allNamed(await file.xml('META-INF/manifest.xml'), 'encryption-data').length > 0) throw passwordProtected();
  const [shared, content] = [await file.xml('styles.xml'), await file.xml('content.xml')];
  // Each of the two parts numbers its own automatic styles from one.
  const [marginStyles, bodyStyles] = [stylesIn(shared), stylesIn(shared, content)];
  const page = { background: paperOf(shared, [marginStyles, bodyStyles]) };
  const sieve = new Sieve();

  const margins = allNamed(shared, 'master-page').flatMap(elementsIn);
  const marginTexts = (kind: string): string[] =>
    margins.filter(({ name }) => name.startsWith(kind)).map((margin) => storyText(margin, page, marginStyles, sieve));
  const texts = [
    ...marginTexts('header'),
    ...allNamed(content, 'body').map((body) => storyText(body, page, bodyStyles, sieve)),
    ...marginTexts('footer'),
  ];
  return file.orItsPictures({
    text: [...new Set(texts)].join('\n'),
    hidden: sieve.hidden,
    links: [shared, content].flatMap((part) => allNamed(part, 'a')).flatMap((link) => link.attributes.href ?? []),
    saved: textIn(childOf(await file.xml('meta.xml'), 'document-meta', 'meta', 'date')),
  });
}
