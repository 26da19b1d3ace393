/** The board, the statistics and a person's page read scores from the history, so it is told of each that changes. */
import { chunksOf } from '../../../common/sequences.ts';
import { PAGE_SIZE } from '../../../servers/history/contract.ts';
import type { Context } from '../../workspace/context.ts';
import type { Ranked, Ranking } from './ranking.ts';

/** That is everybody in a pile of applicants. Below them in a large library, only those who were acted on matter. */
const LEADERS = PAGE_SIZE;

/** `told` is the ranking whose scores the history has, if that is known. */
export async function recordScores({ history, events }: Context, ranking: Ranking, told?: Ranking): Promise<void> {
  const { job, applications, people } = ranking;
  // Nothing was ever ranked for a job that was only logged, and the score that came with the application stands.
  if (people === told?.people || job.folders.length === 0) return;
  const sameCriteria = told?.job.criteria_version === job.criteria_version ? told.people : [];
  const before = new Map(sameCriteria.map(({ candidate, assessment }) => [candidate.id, assessment.score]));
  const isNews = ({ candidate: { id }, assessment }: Ranked, place: number): boolean =>
    (place < LEADERS || applications.has(id)) && before.get(id) !== assessment.score;
  const scores = people
    .filter(isNews)
    .map(({ candidate, assessment: { score, verdict } }) => ({ candidate_id: candidate.id, score, verdict }));
  for (const chunk of chunksOf(scores, PAGE_SIZE)) {
    const given = { job_id: job.id, criteria_version: job.criteria_version, scores: chunk };
    if ((await history.call('record_scores', given)).changed > 0) events.emit({ type: 'jobs' });
  }
}
