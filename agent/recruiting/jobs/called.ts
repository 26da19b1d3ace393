import type { JobSummary } from '../../../servers/history/contract.ts';
import { fold } from '../../matching/language/fold.ts';

/** The jobs whose title or company has a word that begins with each of these. */
export function jobsCalled<Job extends Pick<JobSummary, 'id' | 'title' | 'company'>>(
  jobs: Job[],
  words: string,
): Job[] {
  const split = (text: string): string[] => fold(text).match(/[\p{L}\d]+/gu) ?? [];
  const sought = split(words);
  const byId = jobs.filter(({ id }) => id === words.trim().toUpperCase());
  if (byId.length > 0 || sought.length === 0) return byId;
  return jobs.filter(({ title, company }) => {
    const own = split(`${title} ${company ?? ''}`);
    return sought.every((word) => own.some((other) => other.startsWith(word)));
  });
}
