/** A wrong join would hand one person's resume to another, or erase both, so a doubtful one is settled first. */
import { UserError } from '../../common/errors.ts';
import type { DoubtfulJoin } from '../../servers/history/contract.ts';
import { registerOutdated } from '../library/ingest/outdated.ts';
import type { PrivacyParts } from './erasure.ts';

export async function doubtsAbout({ context, store, library }: PrivacyParts, ids: string[]): Promise<DoubtfulJoin[]> {
  const [first, second] = ids;
  if (first === undefined) return [];
  await library.refreshPeople();
  const { history } = context;
  const isAlone = second === undefined;
  // An id can be that of somebody who was merged into another.
  const found = isAlone ? (await history.call('get_candidate_history', { candidate_id: first })).candidates : [];
  const owners = new Set([...ids, ...found.map(({ id }) => id)]);
  await registerOutdated(store, owners);
  const { joins } = await history.call('list_doubtful_joins', isAlone ? { candidate_id: first } : {});
  return joins.filter(({ candidate }) => owners.has(candidate.id));
}

export async function refuseIfDoubtful(parts: PrivacyParts, ids: string[]): Promise<void> {
  const [doubt] = await doubtsAbout(parts, ids);
  if (!doubt) return;
  const { candidate, groups, reason } = doubt;
  throw new UserError(
    'INVALID_ARGUMENT',
    `${candidate.id} may be ${groups.length} people. ${reason}. First choose "This is somebody else" or ` +
      `"It is one person" on their page, or part or confirm them with: plainsift resumes ${candidate.id}`,
  );
}
