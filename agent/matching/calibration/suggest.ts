/** Changes to the criteria that would explain who was wanted and who was not. */
import type { Criterion, Status } from '../../../common/screening.ts';
import type { JobAd } from '../job/ad.ts';
import { draftCriterion } from '../job/draft-criterion.ts';
import type { Brief, PackedResume } from '../score/assessment.ts';
import { createScorer } from '../score/scorer.ts';
import { CALIBRATION } from '../score/weights.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { chanceOf, type Share } from './chance.ts';
import { isAboutWork, topicsIn } from './topics.ts';

/** Somebody on whom a person has passed judgement. */
export interface Example {
  isWanted: boolean;
  comment: string | null;
  text: string;
  packed: PackedResume;
  /** As the ranking has them: for the first of the brief's criteria, or all. */
  statuses: Status[];
  score: number;
}

export interface Change {
  /** `add` a nice-to-have, `raise` a criterion to a must-have, `double` a must-have's weight, or `lower` it to a nice-to-have. */
  kind: 'add' | 'raise' | 'double' | 'lower';
  /** As it would be. One to add has no id yet. */
  criterion: Criterion;
  /** Those whom it would favour: who meet the criterion or, if it is lowered, who do not. */
  favoured: Share;
  others: Share;
}

/** A licence, notice or the right to work is checked on a call: silence on it was not forgiven, only put off. */
const MAY_BE_LOWERED: Criterion['kind'][] = ['skill', 'degree', 'years', 'language'];

interface Weighed extends Change {
  /** How often chance alone would set the examples apart as well. */
  chance: number;
  /** Which of the examples meet it. */
  pattern: string;
  /** It would lift somebody who was wanted towards somebody who was not, and who scores no less. */
  mendsOrder: boolean;
}

/** `statuses` has one for each example, unless the criterion is of a round that they never reached. */
function weighed(
  kind: Change['kind'],
  criterion: Criterion,
  examples: Example[],
  statuses: (Status | undefined)[],
): Weighed {
  const meeting = statuses.map((status) => status && status === 'met');
  const shareOf = (meets: boolean): Share => {
    const among = examples.filter((_, at) => meeting[at] === meets);
    return { wanted: among.filter(({ isWanted }) => isWanted).length, all: among.length };
  };
  const isFavoured = kind !== 'lower';
  const [favoured, others] = [shareOf(isFavoured), shareOf(!isFavoured)];
  // Most who were wanted must be among the favoured, and most of the favoured wanted.
  const { wanted, all } = favoured;
  const isTelling = wanted >= CALIBRATION.fewest && wanted > others.wanted && 2 * wanted > all;
  const chance = isTelling ? chanceOf(favoured, others) : 1;
  const scoresOf = (isWanted: boolean, meets: boolean): number[] =>
    examples.flatMap((example, at) => (example.isWanted === isWanted && meeting[at] === meets ? example.score : []));
  const mendsOrder = Math.min(...scoresOf(true, isFavoured)) <= Math.max(...scoresOf(false, !isFavoured));
  return { kind, criterion, favoured, others, chance, pattern: meeting.join(), mendsOrder };
}

function changesTo(criterion: Criterion): [Change['kind'], Criterion][] {
  const { priority, kind, weight, knockout, text, alternatives } = criterion;
  const changes: [Change['kind'], Criterion][] = [];
  if (weight <= 1 && [text, ...alternatives].every(isAboutWork)) {
    changes.push(
      priority === 'must'
        ? ['double', { ...criterion, weight: 2 * weight }]
        : ['raise', { ...criterion, priority: 'must' }],
    );
  }
  if (priority === 'must' && !knockout && MAY_BE_LOWERED.includes(kind))
    changes.push(['lower', { ...criterion, priority: 'nice' }]);
  return changes;
}

/** A criterion that already puts the examples in order is left alone, so that one suggestion does not lead to the next. */
function reweighings({ criteria }: Brief, examples: Example[]): Weighed[] {
  return criteria
    .flatMap((criterion, at) => {
      const statuses = examples.map((example) => example.statuses[at]);
      return changesTo(criterion).map(([kind, changed]) => weighed(kind, changed, examples, statuses));
    })
    .filter(({ chance, mendsOrder }) => mendsOrder && chance <= CALIBRATION.chance.named);
}

function additions(brief: Brief & { ad: JobAd }, examples: Example[], vocabulary: Vocabulary): Weighed[] {
  const resumes = examples.flatMap(({ isWanted, text }) => (isWanted ? text : []));
  const comments = examples.flatMap(({ comment }) => comment ?? []);
  const topics = topicsIn({ brief, unused: brief.ad.unused, resumes, comments }, vocabulary);
  const criteria = topics.map(({ text }) => draftCriterion(text, 'nice', ''));
  const scorer = createScorer({ ...brief, criteria }, vocabulary);
  const found = examples.map(({ packed }) => scorer.assess(packed).statuses);
  // What the very people have who meet a criterion already would explain nothing more.
  const known = new Set(brief.criteria.map((_, at) => examples.map(({ statuses }) => statuses[at] === 'met').join()));
  return criteria.flatMap((criterion, at) => {
    const statuses = found.map((own) => own[at]);
    const addition = weighed('add', criterion, examples, statuses);
    const isSure = addition.chance <= CALIBRATION.chance[topics[at]?.isNamed ? 'named' : 'other'];
    return isSure && !known.has(addition.pattern) ? addition : [];
  });
}

/** The surest first. Of several that the very same people meet, only one: the examples cannot tell which it was. */
export function suggest(brief: Brief & { ad: JobAd }, examples: Example[], vocabulary: Vocabulary): Change[] {
  const wanted = examples.filter(({ isWanted }) => isWanted).length;
  if (wanted < CALIBRATION.fewest || wanted === examples.length) return [];
  const all = [...reweighings(brief, examples), ...additions(brief, examples, vocabulary)];
  return all
    .filter(({ pattern }, at) => all.findIndex((other) => other.pattern === pattern) === at)
    .sort((a, b) => a.chance - b.chance)
    .slice(0, CALIBRATION.most)
    .map(({ kind, criterion, favoured, others }) => ({ kind, criterion, favoured, others }));
}
