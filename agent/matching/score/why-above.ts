import type { Criterion, Status } from '../../../common/screening.ts';
import type { Evidence, Explanation, ScorePart } from './assessment.ts';

export interface Compared {
  name: string;
  explanation: Explanation;
}

/** By how many points the first leads the second on one thing, and the sentence that says so. */
interface Difference {
  points: number;
  sentence: string;
}

const MOST_FOR = 4;
const MOST_AGAINST = 2;
/** Less than this is no reason worth giving. */
const NOTICEABLE = 0.5;

const SHOWS: Record<Status, string> = {
  met: 'shows it',
  partial: 'shows part of it',
  not_stated: 'does not mention it',
  contradicted: 'states something against it',
};

/** For a status that comes from a call or a correction, of which the resume may say nothing. */
const IS_RECORDED: Record<Status, string> = {
  met: 'is recorded as meeting it',
  partial: 'is recorded as meeting part of it',
  not_stated: 'is recorded as not showing it',
  contradicted: 'is recorded as not meeting it',
};

const LEADS: Partial<Record<ScorePart['part'], string>> = {
  title: 'has held posts closer to this job’s title and level',
  similarity: 'describes work more like this job’s',
};

/** Why the higher of two people stands where they do, largest reason first, and what speaks for the other. */
export function whyAbove(criteria: Criterion[], a: Compared, b: Compared): string[] {
  const [above, below] = a.explanation.score >= b.explanation.score ? [a, b] : [b, a];
  const [high, low] = [above.explanation.score, below.explanation.score];
  const opening =
    high === low
      ? `${above.name} and ${below.name} both score ${high}.`
      : `${above.name} scores ${high} and ${below.name} ${low}.`;
  const blocked = [below, above].flatMap(({ name, explanation }) =>
    explanation.blockers.map((blocker) => `${name} is held back. ${blocker}`),
  );
  const against = leads(criteria, below, above).slice(0, MOST_AGAINST);
  return [
    opening,
    ...blocked,
    ...leads(criteria, above, below).slice(0, MOST_FOR),
    ...against.map((sentence) => `On the other side: ${sentence}`),
  ];
}

function leads(criteria: Criterion[], first: Compared, second: Compared): string[] {
  return [...criterionDifferences(criteria, first, second), ...partDifferences(first, second)]
    .filter(({ points }) => points >= NOTICEABLE)
    .sort((a, b) => b.points - a.points)
    .map(({ points, sentence }) => `${sentence} (${points.toFixed(1)} points).`);
}

function shows({ status, via }: Evidence): string {
  return (via === 'user' ? IS_RECORDED : SHOWS)[status];
}

function criterionDifferences(criteria: Criterion[], first: Compared, second: Compared): Difference[] {
  return criteria.flatMap(({ id, text }) => {
    const [mine, theirs] = [first, second].map(({ explanation }) =>
      explanation.evidence.find(({ criterionId }) => criterionId === id),
    );
    if (!mine || !theirs) return [];
    const contrast =
      mine.status === theirs.status
        ? 'has the stronger evidence'
        : `${shows(mine)}, and ${second.name} ${shows(theirs)}`;
    // For people in different rounds a criterion can be worth different points, which is no merit of either.
    const worth = theirs.outOf > 0 ? mine.outOf / theirs.outOf : 1;
    return [{ points: mine.points - theirs.points * worth, sentence: `“${text}”: ${first.name} ${contrast}` }];
  });
}

function partDifferences(first: Compared, second: Compared): Difference[] {
  return first.explanation.parts.flatMap(({ part, points }) => {
    const theirs = second.explanation.parts.find((other) => other.part === part);
    return theirs && LEADS[part] ? [{ points: points - theirs.points, sentence: `${first.name} ${LEADS[part]}` }] : [];
  });
}
