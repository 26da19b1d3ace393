/** Inside the assistant a person is only ever an id. Names come back when an answer is shown. */

export const ANY_ID = /\b[CJ]-\d+\b/g;
export const CANDIDATE_ID = /\bC-\d+\b/g;
export const JOB_ID = /\bJ-\d+\b/g;

/** Each once, in the order in which they first appear. */
export function idsIn(text: string, kind: RegExp = ANY_ID): string[] {
  return [...new Set(text.match(kind))];
}

/** A resume's "C-130" is an aircraft and its "J-1" a visa. A non-breaking hyphen keeps them from passing for ids. */
export function withoutIdLookAlikes(text: string): string {
  return text.replace(ANY_ID, (id) => id.replace('-', '\u2011'));
}
