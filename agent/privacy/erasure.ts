/** Erasing people from every store. History notes it first and ends it last, so that an interruption loses no trace of whom. */
import { isAbsolute, join, sep } from 'node:path';
import { chunksOf } from '../../common/sequences.ts';
import { ERASURES_AT_ONCE, type Erasure } from '../../servers/history/contract.ts';
import type { Library } from '../library/library.ts';
import type { VectorStores } from '../library/nearest/stores.ts';
import type { Store } from '../library/store/store.ts';
import { type Context, importsFolder } from '../workspace/context.ts';
import { otherFilesOf } from './belongings.ts';
import { eraseEmptiedFolders, eraseFiles } from './imported-files.ts';
import { findLeftovers } from './leftovers.ts';
import { type Mentions, mentionsOf, type Subject } from './mentions.ts';
import { eraseFromReports } from './saved-reports.ts';

/** A part of the agent that keeps something about people, outside the library and the history. */
export interface PersonalStore {
  forget(erasures: Erasure[], mentions: Mentions): Promise<void>;
  /** For their export, unless the history's already has it. */
  heldOn?(subject: Subject): Promise<unknown>;
}

export interface PrivacyParts {
  context: Context;
  store: Store;
  library: Library;
  vectorStores: VectorStores;
  /** By the name that an export files them under. */
  personalStores: Record<string, PersonalStore>;
  /** Leaves no byte of what has been deleted in the agent's own databases. */
  scrub(): void;
}

/** What an erasure leaves, for the user to deal with. */
export interface Untouched {
  /** The user's own files. They are not imported again. */
  originals: string[];
  backups: string;
  /** Why an outside store still has their vectors. It is asked again until it has deleted them. */
  vectorStores: string[];
}

function isInside(file: string, folders: string[]): boolean {
  return folders.some((folder) => file.startsWith(join(folder, sep)));
}

/** Where their resumes were read from, in folders that are no longer in the library. */
function filesElsewhere(context: Context, erasures: Erasure[]): string[] {
  const known = [importsFolder(context), ...context.settings.read().folders];
  return erasures.flatMap(({ files }) => files).filter((file) => isAbsolute(file) && !isInside(file, known));
}

async function clearLibrary(parts: PrivacyParts, erasures: Erasure[], untouched: Untouched): Promise<Mentions> {
  const { context, store, library } = parts;
  const { history } = context;
  const mentions = await mentionsOf(history, erasures);
  await library.refreshPeople();
  const leftovers = await findLeftovers(context, store);
  const others = otherFilesOf(store, leftovers, mentions);
  if (others.length > 0) await history.call('bar_documents', { hashes: others.map(({ hash }) => hash) });
  await library.refreshPeople();

  untouched.originals = [
    ...new Set([
      ...untouched.originals,
      ...(await eraseFiles(parts, leftovers, mentions)),
      ...filesElsewhere(context, erasures),
    ]),
  ];
  await eraseEmptiedFolders(parts, mentions);
  untouched.vectorStores = await parts.vectorStores.erase();
  return mentions;
}

/** Takes them out of all else that is on this computer. */
async function clearTheRest(parts: PrivacyParts, erasures: Erasure[], mentions: Mentions): Promise<void> {
  const { context, library, personalStores, scrub } = parts;
  await eraseFromReports(context, erasures, mentions);
  for (const personalStore of Object.values(personalStores)) await personalStore.forget(erasures, mentions);
  if (library.team) library.team.erasures.finish(erasures, scrub);
  else scrub();
}

function nothingUntouched({ workspace }: Context): Untouched {
  return { originals: [], backups: join(workspace, 'backups'), vectorStores: [] };
}

/**
 * Carries out here the erasures that colleagues have made, as far as the team's feed has been followed. The user's own
 * files that still hold those people are added to `originals`.
 */
export async function followColleagues(parts: PrivacyParts, originals: Set<string>): Promise<void> {
  const { context, library } = parts;
  for (;;) {
    const erasures = library.team?.erasures.oldest() ?? [];
    if (erasures.length === 0) return;
    const untouched = nothingUntouched(context);
    await clearTheRest(parts, erasures, await clearLibrary(parts, erasures, untouched));
    // The rest are on colleagues' computers.
    for (const file of untouched.originals) if (isInside(file, context.settings.read().folders)) originals.add(file);
    context.events.emit({ type: 'erased' });
  }
}

/** Erases these people, and finishes any erasure that was cut off. `erased` finds them in text, a batch at a time. */
export async function erase(
  parts: PrivacyParts,
  candidateIds: string[],
): Promise<{ untouched: Untouched; erased: Mentions[] }> {
  const { history, events } = parts.context;
  const untouched = nothingUntouched(parts.context);
  const erased: Mentions[] = [];
  for (const candidate_ids of chunksOf(candidateIds, ERASURES_AT_ONCE))
    await history.call('begin_erasure', { candidate_ids });
  for (;;) {
    const { erasures } = await history.call('list_erasures', {});
    // The feed tells of these too, and once it has, they are not carried out a second time.
    await parts.library.team?.follow();
    if (erasures.length === 0) return { untouched, erased };
    const mentions = await clearLibrary(parts, erasures, untouched);
    await clearTheRest(parts, erasures, mentions);
    await history.call('finish_erasure', { candidate_ids: erasures.map(({ candidate_id }) => candidate_id) });
    erased.push(mentions);
    events.emit({ type: 'jobs' });
  }
}
