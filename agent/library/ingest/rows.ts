/** Joins the rows of lists to the resumes that they name, and to the same people's rows in other exports. */
import { unescape as percentDecoded } from 'node:querystring';
import { agreementOf, spacedFileName, wordsOf } from '../../../common/identity/names.ts';
import type { RowOrigin } from '../../../common/origin.ts';
import { chunksOf } from '../../../common/sequences.ts';
import { PAGE_SIZE } from '../../../servers/history/contract.ts';
import type { FolderFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import type { Sync } from './intake.ts';

interface Row extends RowOrigin {
  hash: string;
}

/** The `?Expires=…` of a link for downloading. */
const QUERY = /(?<=^https?:.*)[?#].*/;
/** "Ana Ruiz.pdf; letter.pdf". A comma can be part of a name. */
const BETWEEN_FILES = /(?<=\.\w{3,4})\s*[,;|\n]\s*/;

function indexOf<Item>(items: Item[], keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const holders = index.get(key) ?? [];
      holders.push(item);
      index.set(key, holders);
    }
  }
  return index;
}

/** Without folders or ending, since a list may say `cvs\Ana.doc` of what is now `Ana.pdf`. */
function wordsOfStem(path: string): string[] {
  return wordsOf(spacedFileName(path).replace(/\.[a-z]{2,4}$/i, ''));
}

function filesNamedBy({ file }: Row): string[] {
  const paths = file === null ? [] : percentDecoded(file.replace(QUERY, '')).split(BETWEEN_FILES);
  return paths.map((path) => wordsOfStem(path).join(''));
}

/** Gives, for a row, the one person's resume that its file's name points to. */
function resumeFinder(store: Store, rows: Row[]): (row: Row) => string | undefined {
  const { files, owners, documents, origins } = store;
  const [all, transcripts] = [files.all().filter(({ isGone }) => !isGone), origins.all()];
  const resumes = all.filter(({ hash }) => owners.of(hash) && !transcripts.has(hash));
  const byFileName = indexOf(resumes, ({ path }) => [wordsOfStem(path).join('')]);
  const byWord = indexOf(resumes, ({ path }) => wordsOfStem(path));
  const naming = indexOf(rows, filesNamedBy);
  const writerOf = ({ hash }: FolderFile): string[] => wordsOf(documents.summary(hash)?.name ?? '');
  const byFileAndWriter = new Map([...naming.keys()].map((key) => [key, indexOf(byFileName.get(key) ?? [], writerOf)]));
  const namesakes = indexOf(rows, ({ name }) => [wordsOf(name ?? '').join(' ')]);
  const byHash = indexOf(all, ({ hash }) => [hash]);
  const foldersOfArchives = new Map(all.map(({ hash, folder }) => [store.unpackedFolder(hash), folder]));
  const homeOf = ({ folder }: FolderFile): string => foldersOfArchives.get(folder) ?? folder;
  const areOnePersons = (found: { hash: string }[]): boolean =>
    found.length > 0 && found.every(({ hash }) => owners.of(hash) === owners.of(found[0]?.hash ?? ''));

  return (row) => {
    const name = wordsOf(row.name ?? '');
    const agreement = (file: FolderFile): string => agreementOf(name, writerOf(file));
    const homes = (byHash.get(row.hash) ?? []).map(homeOf);
    const isBesideList = (file: FolderFile): boolean => homes.includes(homeOf(file));
    const bearsName = ({ path }: FolderFile): boolean =>
      name.length > 1 && name.every((word) => wordsOfStem(path).includes(word));

    // Hundreds of files are called `Resume.pdf`, so the name in the file, or on it, must fit too.
    const named = filesNamedBy(row).flatMap((key) => {
      const alike = name.flatMap((word) => byFileAndWriter.get(key)?.get(word) ?? []);
      const agreeing = alike.filter((file) => ['fully', 'partly'].includes(agreement(file)));
      const found = byFileName.get(key) ?? [];
      if (agreeing.length > 0 || !areOnePersons(found) || !areOnePersons(naming.get(key) ?? [])) return agreeing;
      return found.filter((file) => bearsName(file) || (agreement(file) === 'unknown' && isBesideList(file)));
    });
    if (named.length > 0) return [named.filter(isBesideList), named].find(areOnePersons)?.[0]?.hash;

    // With no address to go by, a file under their name that came with the list is theirs.
    if (row.has_address || !areOnePersons(namesakes.get(name.join(' ')) ?? [])) return undefined;
    const theirs = (byWord.get(name.at(-1) ?? '') ?? []).filter(
      (file) => isBesideList(file) && bearsName(file) && agreement(file) !== 'not',
    );
    return areOnePersons(theirs) ? theirs[0]?.hash : undefined;
  };
}

/** The history, which knows everybody's addresses, joins by those. */
export async function joinRows({ context, store }: Sync): Promise<void> {
  const { owners } = store;
  const rows = [...store.origins.all()].flatMap(([hash, origin]) =>
    origin.kind === 'row' && owners.of(hash) ? { ...origin, hash } : [],
  );
  if (rows.length === 0) return;
  const byKey = indexOf(rows, ({ keys }) => keys);
  const resumeOf = rows.some(({ file, has_address }) => file || !has_address) ? resumeFinder(store, rows) : null;
  const joins = rows.map((row) => {
    const earlier = row.keys
      .flatMap((key) => byKey.get(key)?.[0] ?? [])
      .filter(({ name }) => agreementOf(wordsOf(name ?? ''), wordsOf(row.name ?? '')) !== 'not');
    const theirs = [...earlier.map(({ hash }) => hash), resumeOf?.(row) ?? row.hash];
    return { hash: row.hash, same_as: theirs.filter((hash) => owners.of(hash) !== owners.of(row.hash)) };
  });
  for (const some of chunksOf(joins, PAGE_SIZE)) await context.history.call('join_rows', { rows: some });
  const before = owners.revision();
  await owners.refresh();
  if (owners.revision() !== before) store.changed();
}
