import { passwordProtected } from './failures.ts';
import { assemble } from './layout/assemble.ts';
import { addRun, GAP, inArea, joinParts, type Line, type Run, textOfLines } from './layout/line.ts';
import { ORDINARY_SIZE, PLAIN_PARAGRAPH, paragraphLines } from './layout/paragraph.ts';
import { rowLines } from './layout/table.ts';
import { openOfficeFile } from './office-file.ts';
import type { Extraction, ReadOptions } from './reader.ts';
import { colourFrom, type RunFormat, VisibleText, WHITE } from './visibility.ts';
import { allNamed, childOf, elementsIn, textIn, type XmlElement } from './xml.ts';

/** Tracked deletions, comments, the descriptions of pictures, and a note's number. */
const UNREAD = ['tracked-changes', 'annotation', 'title', 'desc', 'note-citation', 'binary-data'];
/** What floats beside the paragraph that it is anchored in. */
const FLOATING = ['frame', 'custom-shape', 'rect', 'note'];
const BOLD = /^(?:bold|[6-9]00)$/;
const MOST_SPACES = 200;

type Styles = Map<string | undefined, XmlElement>;

function applied(look: RunFormat, { name, attributes }: XmlElement): RunFormat {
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
    isBold: attributes['font-weight'] ? BOLD.test(attributes['font-weight']) : look.isBold,
  };
}

function lookInside(element: XmlElement, outer: RunFormat, styles: Styles): RunFormat {
  const lineage: XmlElement[] = [];
  let style = styles.get(element.attributes['style-name'] ?? '');
  while (style && !lineage.includes(style)) {
    lineage.unshift(style);
    style = styles.get(style.attributes['parent-style-name'] ?? '');
  }
  return lineage.flatMap(elementsIn).reduce(applied, outer);
}

function charactersOf(node: XmlElement | string): string | undefined {
  if (typeof node === 'string') return node.replace(/[ \t\r\n]+/g, ' ');
  if (node.name === 's') return ''.padEnd(Math.min(MOST_SPACES, Number(node.attributes.c ?? 1)));
  return node.name === 'tab' ? '\t' : node.name === 'line-break' ? '\n' : undefined;
}

function bulleted(lines: Line[]): Line[] {
  const [first] = lines[0]?.cells[0]?.runs ?? [];
  if (first && !textOfLines(lines.slice(0, 1)).startsWith('•')) first.text = `• ${first.text}`;
  return lines;
}

function storyLines(story: XmlElement, page: RunFormat, styles: Styles, visible: VisibleText): Line[] {
  function floatingLines(element: XmlElement): Line[] {
    const lines = inArea('box', linesIn(element, { background: null }));
    return lines.length > 0 ? [GAP, ...lines, GAP] : [];
  }

  function gather(parent: XmlElement, outer: RunFormat, runs: Run[], floating: Line[][]): void {
    const look = lookInside(parent, outer, styles);
    const style = { size: look.size ?? ORDINARY_SIZE, isBold: look.isBold ?? false };
    for (const child of parent.children) {
      const characters = charactersOf(child);
      if (characters !== undefined) addRun(runs, visible.sift(characters, look), style);
      else if (typeof child === 'string' || UNREAD.includes(child.name)) continue;
      else if (FLOATING.includes(child.name)) floating.push(floatingLines(child));
      else gather(child, look, runs, floating);
    }
  }

  function paragraph(element: XmlElement, look: RunFormat): Line[] {
    const runs: Run[] = [];
    const floating: Line[][] = [];
    gather(element, look, runs, floating);
    visible.sift('\n', look);
    return [...(element.name === 'h' ? [GAP] : []), ...paragraphLines(runs), ...floating.flat()];
  }

  function row(element: XmlElement, look: RunFormat): Line[] {
    const cells = elementsIn(element);
    const width = PLAIN_PARAGRAPH.width / cells.length;
    return rowLines(cells.map((cell, column) => ({ left: column * width, lines: linesIn(cell, look) })));
  }

  function linesIn(parent: XmlElement, outer: RunFormat): Line[] {
    const look = lookInside(parent, outer, styles);
    return elementsIn(parent).flatMap((element) => {
      const { name } = element;
      if (name === 'p' || name === 'h') return paragraph(element, look);
      if (name === 'list-item') return bulleted(linesIn(element, look));
      if (name === 'table-row') return row(element, look);
      if (FLOATING.includes(name)) return floatingLines(element);
      return UNREAD.includes(name) ? [] : linesIn(element, look);
    });
  }

  return linesIn(story, page);
}

function stylesIn(...parts: (XmlElement | undefined)[]): Styles {
  return new Map(parts.flatMap((part) => allNamed(part, 'style')).map((style) => [style.attributes.name, style]));
}

/** The colour of the paper, or null if a shape or picture may lie behind the text. */
function paperOf(shared: XmlElement | undefined, styles: Styles[]): number | null {
  const graphics = styles.flatMap((set) => [...set.values()]).map((style) => childOf(style, 'graphic-properties'));
  if (graphics.some((graphic) => graphic?.attributes['run-through'] === 'background')) return null;
  return allNamed(shared, 'page-layout-properties').reduce<RunFormat>(applied, { background: WHITE }).background;
}

/** OpenDocument text, as LibreOffice saves it. */
export async function readOdt(bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  const file = await openOfficeFile(bytes, options);
  if (allNamed(await file.xml('META-INF/manifest.xml'), 'encryption-data').length > 0) throw passwordProtected();
  const [shared, content] = [await file.xml('styles.xml'), await file.xml('content.xml')];
  // Each of the two parts numbers its own automatic styles from one.
  const [marginStyles, bodyStyles] = [stylesIn(shared), stylesIn(shared, content)];
  const page = { background: paperOf(shared, [marginStyles, bodyStyles]) };
  const visible = new VisibleText();

  const margins = allNamed(shared, 'master-page').flatMap(elementsIn);
  const partsIn = (area: 'header' | 'footer'): Line[][] =>
    margins
      .filter(({ name }) => name.startsWith(area))
      .map((margin) => inArea(area, storyLines(margin, page, marginStyles, visible)));
  const parts = [
    ...partsIn('header'),
    ...allNamed(content, 'body').map((body) => storyLines(body, page, bodyStyles, visible)),
    ...partsIn('footer'),
  ];
  return file.orItsPictures({
    ...assemble(joinParts(parts)),
    hidden: visible.hidden,
    links: [shared, content].flatMap((part) => allNamed(part, 'a')).flatMap((link) => link.attributes.href ?? []),
    saved: textIn(childOf(await file.xml('meta.xml'), 'document-meta', 'meta', 'date')),
  });
}
