import { UserError } from '../../../../common/errors.ts';
import { linksInFields } from '../links.ts';
import { type OfficeFile, openOfficeFile } from '../office-file.ts';
import type { Extraction, ReadOptions } from '../reader.ts';
import { colourFrom, Sieve, WHITE } from '../visibility.ts';
import { allNamed, childOf, textIn, type XmlElement } from '../xml.ts';
import { storyText } from './story.ts';
import { stylesOf } from './styles.ts';

/** In reading order. Headers come first, because they often hold the name and the only e-mail address. */
const STORIES = [
  /^word\/header\d*\.xml$/,
  /^word\/document\d*\.xml$/i,
  /^word\/(?:foot|end)notes\.xml$/,
  /^word\/footer\d*\.xml$/,
];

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

async function embeddedPagesIn(file: OfficeFile): Promise<Extraction[]> {
  const pages: Extraction[] = [];
  for (const name of file.namesLike(EMBEDDED_PAGE)) {
    const bytes = await file.read(name);
    if (bytes) pages.push((await import('./embedded-page.ts')).readEmbeddedPage(bytes));
  }
  return pages;
}

async function readParts(file: OfficeFile): Promise<Extraction> {
  const stories: XmlElement[] = [];
  const links: string[] = [];
  for (const name of STORIES.flatMap(file.namesLike)) {
    const story = await file.xml(name);
    if (!story) continue;
    stories.push(story);
    links.push(...(await linksIn(file, name, story)));
  }
  const paper = stories.map((story) => childOf(story, 'document', 'background')).find((found) => found);
  const page = { background: stories.some(hasBackdrop) ? null : (colourFrom(paper?.attributes.color) ?? WHITE) };
  const styles = stylesOf(await file.xml('word/styles.xml'));
  const sieve = new Sieve();
  // The first page, odd pages and even pages often have the same header.
  const texts = new Set(stories.map((story) => storyText(story, page, styles, sieve).trim()));
  const saved = textIn(childOf(await file.xml('docProps/core.xml'), 'coreProperties', 'modified'));
  const pages = await embeddedPagesIn(file);
  return {
    text: [...texts, ...pages.map(({ text }) => text)].join('\n\n'),
    hidden: [...sieve.hidden, ...pages.flatMap(({ hidden = [] }) => hidden)],
    links: [...links, ...pages.flatMap((embedded) => embedded.links ?? [])],
    saved,
  };
}

/** mammoth forgives XML that is not well formed, as some resume builders write. It reads the body alone. */
async function readMalformed(bytes: Buffer): Promise<Extraction> {
  const [{ default: mammoth }, { htmlText }] = await Promise.all([import('mammoth'), import('../html.ts')]);
  const withoutPictures = mammoth.images.imgElement(async () => ({ src: '' }));
  return htmlText((await mammoth.convertToHtml({ buffer: bytes }, { convertImage: withoutPictures })).value);
}

export async function readDocx(bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  const file = await openOfficeFile(bytes, options);
  const reading = await readParts(file).catch((error) =>
    error instanceof UserError ? Promise.reject(error) : readMalformed(bytes),
  );
  return file.orItsPictures(reading);
}
