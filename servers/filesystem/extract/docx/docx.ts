import { UserError } from '../../../../common/errors.ts';
import { refuseOwnExport } from '../failures.ts';
import type { WebPage } from '../html.ts';
import { assemble } from '../layout/assemble.ts';
import { inArea, joinParts, type Line } from '../layout/line.ts';
import { linksInFields } from '../links.ts';
import { type OfficeFile, openOfficeFile } from '../office-file.ts';
import type { Extraction, ReadOptions } from '../reader.ts';
import { colourFrom, VisibleText, WHITE } from '../visibility.ts';
import { allNamed, childOf, textIn, type XmlElement } from '../xml.ts';
import { readMalformed, withoutFaultyParts } from './malformed.ts';
import { pageOf } from './measures.ts';
import { numberingOf } from './numbering.ts';
import { storyLines, type WordFile } from './story.ts';
import { stylesOf } from './styles.ts';

/** In reading order. Headers come first, because they often hold the name and the only e-mail address. */
const STORIES: [RegExp, Line['area']][] = [
  [/^word\/header\d*\.xml$/, 'header'],
  [/^word\/document\d*\.xml$/i, 'body'],
  [/^word\/(?:foot|end)notes\.xml$/, 'footer'],
  [/^word\/footer\d*\.xml$/, 'footer'],
];

interface Story {
  root: XmlElement;
  area: Line['area'];
}

/** `word/afchunk.mht`. */
const EMBEDDED_PAGE = /\.(?:x?html?|mht)$/i;

/** Templates put a dark band or sidebar behind the text, as a shape or picture whose place only Word's layout knows. */
function hasBackdrop(story: XmlElement): boolean {
  return (
    allNamed(story, 'anchor').some(
      ({ attributes }) => attributes.behindDoc === '1' || attributes.behindDoc === 'true',
    ) ||
    ['shape', 'rect', 'group'].some((name) =>
      allNamed(story, name).some(({ attributes }) => /z-index: ?-/.test(attributes.style ?? '')),
    )
  );
}

async function linksIn(file: OfficeFile, name: string, story: XmlElement): Promise<string[]> {
  const relationships = allNamed(await file.xml(name.replace(/^word\/(.*)/, 'word/_rels/$1.rels')), 'Relationship');
  // A file keeps the targets of links that were deleted, often those of the person whose resume was the template.
  const used = new Set(
    ['hyperlink', 'hlinkClick'].flatMap((kind) => allNamed(story, kind).map((link) => link.attributes.id)),
  );
  const fields = allNamed(story, 'instrText').map(textIn).join('');
  return [
    ...relationships.flatMap(({ attributes }) => (used.has(attributes.Id) ? (attributes.Target ?? []) : [])),
    ...linksInFields(fields),
  ];
}

async function embeddedPagesIn(file: OfficeFile): Promise<WebPage[]> {
  const pages: WebPage[] = [];
  for (const name of file.namesLike(EMBEDDED_PAGE)) {
    const bytes = await file.read(name);
    if (bytes) pages.push((await import('./embedded-page.ts')).readEmbeddedPage(bytes));
  }
  return pages;
}

async function wordFileOf(file: OfficeFile, stories: Story[]): Promise<WordFile> {
  const body = stories.find(({ area }) => area === 'body')?.root;
  const colour = colourFrom(childOf(body, 'document', 'background')?.attributes.color) ?? WHITE;
  return {
    page: pageOf(body),
    paper: { background: stories.some(({ root }) => hasBackdrop(root)) ? null : colour },
    styles: stylesOf(await file.xml('word/styles.xml')),
    numbering: numberingOf(await file.xml('word/numbering.xml')),
    visible: new VisibleText(),
  };
}

async function readParts(file: OfficeFile): Promise<Extraction> {
  const stories: Story[] = [];
  const links: string[] = [];
  for (const [pattern, area] of STORIES) {
    for (const name of file.namesLike(pattern)) {
      const root = await file.xml(name);
      if (!root) continue;
      stories.push({ root, area });
      links.push(...(await linksIn(file, name, root)));
    }
  }
  const shared = await wordFileOf(file, stories);
  const parts = stories.map(({ root, area }) => inArea(area, storyLines(root, shared)));
  const properties = await file.xml('docProps/core.xml');
  refuseOwnExport(textIn(childOf(properties, 'coreProperties', 'keywords')));
  const saved = textIn(childOf(properties, 'coreProperties', 'modified'));
  const pages = await embeddedPagesIn(file);
  return {
    ...assemble(joinParts([...parts, ...pages.map(({ lines }) => lines)])),
    hidden: [...shared.visible.hidden, ...pages.flatMap(({ hidden }) => hidden)],
    links: [...links, ...pages.flatMap((embedded) => embedded.links)],
    saved,
  };
}

export async function readDocx(bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  const file = await openOfficeFile(bytes, options);
  const reading = await readParts(withoutFaultyParts(file)).catch((error) =>
    error instanceof UserError ? Promise.reject(error) : readMalformed(bytes, file),
  );
  return file.orItsPictures(reading);
}
