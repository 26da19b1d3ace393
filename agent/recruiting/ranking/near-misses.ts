import { isLeftForCall } from '../../../common/list/left-for-call.ts';
import type { Criterion, Verdict } from '../../../common/screening.ts';
import { mapPolitely } from '../../../common/sequences.ts';
import type { Library } from '../../library/library.ts';
import type { Extras, Scorer } from '../../matching/score/assessment.ts';
import type { JobBrief } from './brief.ts';
import type { Ranked } from './entry.ts';
import { EVERYBODY, leadersAmong } from './order.ts';
import type { Ranker } from './ranker.ts';
import type { Ranking } from './ranking.ts';
import { type Row, rowOf } from './table.ts';

/** What one must-have costs. */
export interface MustHaveCost {
  criterion: Criterion;
  /** People who do not meet it. */
  lacking: number;
  /** Those of them who meet every other must-have, apart from what is left for a call. */
  lackingOnlyThis: number;
  /** The same, or in a library the best of them, with how they would stand without it. A "go" comes last. */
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
export async function nearMissesOf(library: Library, ranker: Ranker, ranking: Ranking): Promise<MustHaveCost[]> {
  const { criteria } = ranking.brief;
  const musts = criteria.flatMap((criterion, index) => {
    const oneShort: { person: Ranked; place: number }[] = [];
    return criterion.priority === 'must' ? [{ criterion, index, lacking: 0, oneShort }] : [];
  });
  await mapPolitely(musts.length > 0 ? await ranking.order.top(EVERYBODY) : [], (person, place) => {
    const { statuses } = person.assessment;
    // Nobody lacks a criterion of a round that they have not reached.
    const lacked = musts.filter(({ index }) => (statuses[index] ?? 'met') !== 'met');
    for (const must of lacked) must.lacking++;
    const telling = lacked.filter(({ criterion, index }) => !isLeftForCall(criterion, statuses[index]));
    const [only, another] = telling.length > 0 ? telling : lacked;
    if (!another) only?.oneShort.push({ person, place });
  });

  const costs: MustHaveCost[] = [];
  for (const { criterion, index, lacking, oneShort } of musts) {
    const scorers = new Map<JobBrief, Scorer>();
    const rows = await mapPolitely(oneShort.slice(0, leadersAmong(ranking.size)), ({ person, place }) => {
      const { brief, candidate, extras } = person;
      const scorer = scorers.get(brief) ?? ranker.scorerFor({ ...brief, criteria: brief.criteria.toSpliced(index, 1) });
      scorers.set(brief, scorer);
      const packed = library.packedOf(candidate.document.hash);
      if (!packed) return [];
      const { score, verdict } = scorer.assess(packed, withoutPlace(extras, index));
      return { ...rowOf(ranking, person, place), without: { score, verdict } };
    });
    const goLast = rows.flat().sort((a, b) => Number(a.verdict === 'go') - Number(b.verdict === 'go'));
    costs.push({ criterion, lacking, lackingOnlyThis: oneShort.length, oneShort: goLast });
  }
  return costs.sort((a, b) => b.lackingOnlyThis - a.lackingOnlyThis || b.lacking - a.lacking);
}
