/** Refuses an edit that was made on an outdated version, and tells what has changed since. */
import { UserError } from '../../../common/errors.ts';
import type { Criterion, Priority } from '../../../common/screening.ts';
import type { JobDetails } from '../contract.ts';

const PRIORITIES: Record<Priority, string> = { must: 'a must-have', nice: 'nice to have', duty: 'a duty' };

const quoted = (words: string[]): string => words.map((each) => `“${each}”`).join(', ') || 'none';

function changesTo(before: Criterion, after: Criterion): string[] {
  const { text, priority, weight, knockout, alternatives, round } = after;
  return [
    text !== before.text && `now reads “${text}”`,
    priority !== before.priority && `is now ${PRIORITIES[priority]}`,
    weight !== before.weight && `now has weight ${weight}`,
    knockout !== before.knockout && `is ${knockout ? 'now' : 'no longer'} a knockout`,
    quoted(alternatives) !== quoted(before.alternatives) && `now has the alternatives ${quoted(alternatives)}`,
    round !== before.round && 'now counts from another round',
  ].flatMap((change) => (change ? `“${before.text}” ${change}.` : []));
}

/** A sentence for each. */
export function differencesInCriteria(before: Criterion[], after: Criterion[]): string[] {
  const changes = before.flatMap((criterion) => {
    const now = after.find(({ id }) => id === criterion.id);
    return now ? changesTo(criterion, now) : `“${criterion.text}” was removed.`;
  });
  const added = after.filter(({ id }) => !before.some((criterion) => criterion.id === id));
  return [...changes, ...added.map(({ text, priority }) => `“${text}” was added as ${PRIORITIES[priority]}.`)];
}

/** Of the details that `before` has. */
export function differencesInDetails(before: Partial<JobDetails>, after: JobDetails): string[] {
  const sentences: [keyof JobDetails, string][] = [
    ['title', `The title is now “${after.title}”.`],
    ['company', after.company ? `The company is now “${after.company}”.` : 'The company was removed.'],
    ['folders', `The folders are now ${quoted(after.folders)}.`],
    ['rounds', `The rounds are now ${quoted(after.rounds.map(({ name }) => name))}.`],
  ];
  return sentences.flatMap(([key, sentence]) =>
    before[key] === undefined || JSON.stringify(before[key]) === JSON.stringify(after[key]) ? [] : sentence,
  );
}

/** `by` made the latest change. */
export function refuseIfOutdated(what: string, by: string | null, differences: string[]): void {
  if (differences.length === 0) return;
  const changed = `${what} changed${by ? ` by ${by}` : ''} in the meantime, so your edit was not saved.`;
  throw new UserError('INVALID_ARGUMENT', [changed, ...differences].join(' '));
}
