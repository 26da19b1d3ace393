/** Tells the team which resumes a folder on this computer holds. */
import { packagePath } from '../../../common/package.ts';
import { chunksOf } from '../../../common/sequences.ts';
import { OCR_VERSION, READER_VERSION } from '../../../servers/filesystem/contract.ts';
import { LONGEST_SHARED_TEXT, PAGE_SIZE, type SharedFile, TEXTS_AT_ONCE } from '../../../servers/history/contract.ts';
import type { KnownFile } from '../store/file-store.ts';
import { filesUnder } from '../store/inventory.ts';
import { type TeamParts, unfile } from './filing.ts';
import type { TeamFile } from './team-store.ts';
import { sharedTextOf } from './texts.ts';

/** When they change, files are read again, and so their texts are shared again. */
const READERS = `${READER_VERSION}.${OCR_VERSION}`;

const keyOf = ({ hash, path }: Pick<KnownFile, 'hash' | 'path'>): string => `${hash} ${path}`;

/** From now on the library has these from the folder. A colleague's other resume at the same path is filed again. */
function noteAsOwn(parts: TeamParts, files: SharedFile[]): void {
  const { team } = parts;
  team.atomically(() => {
    const inTheWay = files.flatMap(({ folder, path }) => team.at(folder, path)).filter(({ state }) => state !== 'own');
    unfile(parts, inTheWay);
    team.save(inTheWay.map((file) => ({ ...file, state: 'wanted', filed_as: null })));
    team.add(files);
    team.save(files.map(({ sample, ...file }) => ({ ...file, state: 'own', readers: READERS, filed_as: null })));
  });
}

async function send(parts: TeamParts, folder: string, batch: KnownFile[]): Promise<void> {
  const { context, store } = parts;
  const texts = batch.flatMap(({ hash, path, modified }) => {
    const document = store.documents.load(hash);
    if (!document || document.text.length > LONGEST_SHARED_TEXT) return [];
    return { ...sharedTextOf(document, store.origins.of(hash)), path, modified };
  });
  // A batch of very long texts would not fit in one message.
  const isLong = texts.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_SHARED_TEXT;
  for (const files of chunksOf(texts, isLong ? 1 : TEXTS_AT_ONCE)) {
    const sample = folder === packagePath('resumes');
    noteAsOwn(parts, (await context.history.call('share_files', { folder, sample, files }, context.closing)).files);
  }
}

export async function withdraw({ context, team }: TeamParts, files: TeamFile[]): Promise<void> {
  for (const chunk of chunksOf(files, PAGE_SIZE)) {
    await context.history.call('withdraw_files', { file_ids: chunk.map(({ id }) => id) }, context.closing);
    team.remove(chunk);
  }
}

interface SharingPlan {
  /** They share what is new in the folder. Each has its count of files. */
  steps: { size: number; run(): Promise<void> }[];
  /** What was shared, and has left the folder. */
  departed: TeamFile[];
}

export function planSharing(parts: TeamParts, folder: string): SharingPlan {
  const { store, team } = parts;
  const resumes = filesUnder(store, [folder]).files.filter(
    ({ hash, outcome }) => outcome === 'document' && store.owners.of(hash),
  );
  const [present, shared] = [new Set(resumes.map(keyOf)), team.inFolder(folder, 'own')];
  const upToDate = new Set(shared.filter(({ readers }) => readers === READERS).map(keyOf));
  const due = resumes.filter((file) => !upToDate.has(keyOf(file)));
  return {
    steps: chunksOf(due, TEXTS_AT_ONCE).map((batch) => ({ size: batch.length, run: () => send(parts, folder, batch) })),
    departed: shared.filter((file) => !present.has(keyOf(file))),
  };
}
