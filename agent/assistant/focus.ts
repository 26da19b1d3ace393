/** What "her", "the second one" and "the job" refer to. It follows from the answers, whoever worded them. */
import { CANDIDATE_ID, idsIn, JOB_ID } from './ids.ts';

export interface Focus {
  jobId: string | null;
  /** The last numbered list, with the number that each person had on it. */
  listed: { number: number; id: string }[];
  /** The last person who was talked about alone, and the last people who were talked about together. */
  person: string | null;
  people: string[];
}

export const NO_FOCUS: Focus = { jobId: null, listed: [], person: null, people: [] };

/** "2. C-7: 81.0", also with a model's "**" before the id. */
const LIST_ITEM = /^ *(\d+)[.)] \W{0,2}(C-\d+)/gm;

function onlyOne(ids: string[]): string | undefined {
  return ids.length === 1 ? ids[0] : undefined;
}

export function focusAfter(before: Focus, answer: string): Focus {
  const listed = [...answer.matchAll(LIST_ITEM)].map(([, number, id = '']) => ({ number: Number(number), id }));
  const people = idsIn(answer, CANDIDATE_ID);
  return {
    jobId: onlyOne(idsIn(answer, JOB_ID)) ?? before.jobId,
    listed: listed.length > 0 ? listed : before.listed,
    person: people.length === 0 ? before.person : (onlyOne(people) ?? null),
    people: people.length > 1 ? people : before.people,
  };
}
