/** Follows the team's feed of changes. It notes which texts are wanted and who is to be erased, and leaves that work. */
import { UserError } from '../../../common/errors.ts';
import type { TeamChange } from '../../../servers/history/contract.ts';
import type { ErasureQueue } from './erasure-queue.ts';
import { forgetTeamFiles, refileAt, type TeamParts, unfile } from './filing.ts';
import type { TeamSynonyms } from './synonyms.ts';
import type { TeamFile } from './team-store.ts';

export interface FeedParts extends TeamParts {
  erasures: ErasureQueue;
  synonyms: TeamSynonyms;
  /** The folders here that have files which the team no longer holds. */
  toShareAgain: Set<string>;
}

/** A network that drops everything gives no error, and a call's own time-out would hide that for minutes. */
const PATIENCE_MS = 15_000;

function drop(parts: FeedParts, files: TeamFile[]): boolean {
  unfile(parts, files);
  parts.team.remove(files);
  refileAt(parts, files);
  return files.some(({ filed_as }) => filed_as !== null);
}

/** Returns whether the library has lost a file. */
function apply(parts: FeedParts, change: TeamChange): boolean {
  const { team, erasures, toShareAgain } = parts;
  if (change.kind === 'removed') {
    const files = team.withHashes(change.hashes);
    const hasLost = drop(parts, files);
    // A folder that held only an erased person can be named after them.
    team.forgetIfEmpty(files);
    return hasLost;
  }
  if (change.kind === 'withdrawn') {
    const files = team.withIds(change.file_ids);
    for (const { folder, state } of files) if (state === 'own') toShareAgain.add(folder);
    return drop(parts, files);
  }
  if (change.kind === 'shared') team.add(change.files);
  else if (change.kind === 'erased') erasures.add(change);
  else if (change.kind === 'synonyms') parts.synonyms.save(change.member, change.groups);
  else {
    const fetched = team.withHashes(change.hashes).filter(({ state }) => state === 'fetched');
    team.save(fetched.map((file) => ({ ...file, state: 'wanted' })));
  }
  return false;
}

function startAfresh(parts: FeedParts): void {
  forgetTeamFiles(parts);
  parts.synonyms.clear();
  for (const folder of parts.context.settings.read().folders) parts.toShareAgain.add(folder);
}

/** Returns whether there is more. */
async function followPage(parts: FeedParts): Promise<boolean> {
  const { context, store, team } = parts;
  const [cursor, patience] = [team.cursor(), AbortSignal.timeout(PATIENCE_MS)];
  const page = await context.history.call('list_changes', { cursor }, patience).catch((error: unknown) => {
    const silence = `The history server at ${context.historyAddress} does not answer. Try again when it is back.`;
    throw patience.aborted ? new UserError('TIMEOUT', silence) : error;
  });
  if (page.cursor === cursor) return false;
  let hasLost = page.from_start;
  team.atomically(() => {
    // Another process in this workspace may have got there first.
    if (team.cursor() !== cursor) return;
    if (page.from_start) startAfresh(parts);
    for (const change of page.changes) hasLost = apply(parts, change) || hasLost;
    team.saveCursor(page.cursor);
  });
  if (hasLost) store.changed();
  return page.has_more;
}

export async function followFeed(parts: FeedParts): Promise<void> {
  while (await followPage(parts)) parts.context.closing.throwIfAborted();
}
