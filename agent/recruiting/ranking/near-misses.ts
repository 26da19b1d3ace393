import type { Criterion, Verdict } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Extras, Scorer } from '../../matching/score/assessment.ts';
import type { JobBrief } from './brief.ts';
import type { Ranker } from './ranker.ts';
import type { Ranked, Ranking } from './ranking.ts';
import { type Row, rowOf } from './table.ts';

/** What one must-have costs. */
export interface MustHaveCost {
  criterion: Criterion;
  /** People who do not meet it. */
  lacking: number;
  /** Those of them who meet every other must-have, with how they would stand without it. A "go" comes last. */
  oneShort: (Row & { without: { score: number; verdict: Verdict } })[];
}

/** Nearness goes by a criterion's place, so it loses that place too. */
function withoutPlace(extras: Extras, index: number): Extras {
  const { nearness } = extras;
  return nearness?.sentences
    ? { ...extras, nearness: { ...nearness, sentences: nearness.sentences.toSpliced(index, 1) } }
    : extras;
}

/** "Who am I missing?": the must-haves that alone keep the most people out come first. */
export async function nearMissesOf(ranker: Ranker, ranking: Ranking): Promise<MustHaveCost[]> {
  const { criteria } = ranking.brief;
  const musts = criteria.flatMap((criterion, index) => (criterion.priority === 'must' ? [{ criterion, index }] : []));
  // Nobody lacks a criterion of a round that they have not reached.
  const lacks = (person: Ranked, index: number): boolean => (person.assessment.statuses[index] ?? 'met') !== 'met';
  const oneShort = ranking.people
    .map((person, place) => ({ person, place }))
    .filter(({ person }) => musts.filter(({ index }) => lacks(person, index)).length === 1);

  const costs = await mapPolitely(musts, ({ criterion, index }) => {
    const scorers = new Map<JobBrief, Scorer>();
    function scorerWithout(brief: JobBrief): Scorer {
      const scorer = scorers.get(brief) ?? ranker.scorerFor({ ...brief, criteria: brief.criteria.toSpliced(index, 1) });
      scorers.set(brief, scorer);
      return scorer;
    }
    return {
      criterion,
      lacking: ranking.people.filter((person) => lacks(person, index)).length,
      oneShort: oneShort
        .filter(({ person }) => lacks(person, index))
        .map(({ person, place }) => {
          const { score, verdict } = scorerWithout(person.brief).assess(
            person.candidate.document.packed,
            withoutPlace(person.extras, index),
          );
          return { ...rowOf(person, place), without: { score, verdict } };
        })
        .sort((a, b) => Number(a.verdict === 'go') - Number(b.verdict === 'go')),
    };
  });
  return costs.sort((a, b) => b.oneShort.length - a.oneShort.length || b.lacking - a.lacking);
}
