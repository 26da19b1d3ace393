/** The board, the statistics and a person's page read scores from the history, so it is told of each that changes. */
import { chunksOf, mapPolitely } from '../../../common/sequences.ts';
import { PAGE_SIZE } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';
import type { Ranked } from './entry.ts';
import { leadersAmong } from './order.ts';
import { isProvisional, type Ranking, whoMatter } from './ranking.ts';

async function send({ history, events }: Context, { job }: Ranking, people: Ranked[]): Promise<void> {
  // Nothing was ever ranked for a job that was only logged, and the score that came with the application stands.
  if (job.folders.length === 0) return;
  const scores = people.map(({ candidate, assessment: { score, verdict } }) => ({
    candidate_id: candidate.id,
    score,
    verdict,
  }));
  for (const chunk of chunksOf(scores, PAGE_SIZE)) {
    const given = { job_id: job.id, criteria_version: job.criteria_version, scores: chunk };
    if ((await history.call('record_scores', given)).changed > 0) events.emit({ type: 'jobs' });
  }
}

export async function recordScores(context: Context, ranking: Ranking, people: Ranked[]): Promise<void> {
  // Only by opening a job, a member would put scores on words alone in the place of a colleague's refined ones.
  if (context.historyAddress && ranking.job.latest_run?.embeddings && !ranking.embeddings) return;
  await send(context, ranking, people);
}

/** So that a move keeps the final scores, as whoever makes it has them. */
export async function recordChosen(context: Context, ranking: Ranking, candidateIds: string[]): Promise<void> {
  const hasThemAlready = !context.historyAddress && leadersAmong(ranking.size) === ranking.size;
  if (hasThemAlready) return;
  const order = await ranking.refine(ranking.order, { ids: candidateIds });
  const people = await mapPolitely(candidateIds, (id) => order.find(id) ?? []);
  await send(context, ranking, people.flat());
}

/**
 * Those of them who have final scores, unless the history has everybody's. A place among the leaders is no sign that it has
 * theirs, since meaning may have just lifted them there.
 */
export function worthRecording(ranking: Ranking, candidateIds: readonly string[]): Ranked[] {
  if (leadersAmong(ranking.size) === ranking.size) return [];
  const wanted = new Set(candidateIds);
  return ranking.people.filter((person) => wanted.has(person.candidate.id) && !isProvisional(ranking, person));
}

/** Those who matter, and whose scores are not the ones in `told`, the ranking that the history has. */
export function untold(ranking: Ranking, told?: Ranking): Ranked[] {
  if (ranking.people === told?.people) return [];
  const known = told?.job.criteria_version === ranking.job.criteria_version ? whoMatter(told) : [];
  const before = new Map(known.map(({ person }) => [person.candidate.id, person.assessment.score]));
  return whoMatter(ranking)
    .map(({ person }) => person)
    .filter(({ candidate, assessment }) => before.get(candidate.id) !== assessment.score);
}
