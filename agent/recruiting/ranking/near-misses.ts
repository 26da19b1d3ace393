import type { Criterion, Verdict } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import { carryOver } from './preview.ts';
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

/** "Who am I missing?": the must-haves that alone keep the most people out come first. */
export async function nearMissesOf(ranker: Ranker, ranking: Ranking): Promise<MustHaveCost[]> {
  const { criteria } = ranking.brief;
  const musts = criteria.flatMap((criterion, index) => (criterion.priority === 'must' ? [{ criterion, index }] : []));
  const lacks = (person: Ranked, index: number): boolean => person.assessment.statuses[index] !== 'met';
  const oneShort = ranking.people
    .map((person, place) => ({ person, place }))
    .filter(({ person }) => musts.filter(({ index }) => lacks(person, index)).length === 1);

  const costs = await mapPolitely(musts, ({ criterion, index }) => {
    const others = criteria.toSpliced(index, 1);
    const [scorer, carry] = [ranker.scorerFor({ ...ranking.brief, criteria: others }), carryOver(criteria, others)];
    return {
      criterion,
      lacking: ranking.people.filter((person) => lacks(person, index)).length,
      oneShort: oneShort
        .filter(({ person }) => lacks(person, index))
        .map(({ person, place }) => {
          const { score, verdict } = scorer.assess(person.candidate.document.packed, carry(person.extras));
          return { ...rowOf(person, place), without: { score, verdict } };
        })
        .sort((a, b) => Number(a.verdict === 'go') - Number(b.verdict === 'go')),
    };
  });
  return costs.sort((a, b) => b.oneShort.length - a.oneShort.length || b.lacking - a.lacking);
}
