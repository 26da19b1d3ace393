import { UserError } from '../../../common/errors.ts';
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

const MOST_CHOICES = 8;

/** The id of the one job that is called so. An id is taken as it is, since the sample's jobs are in no list. */
export function idOfJobCalled(jobs: JobSummary[], words: string): string {
  if (/^J-\d+$/i.test(words.trim())) return words.trim().toUpperCase();
  const fitting = jobsCalled(jobs, words);
  const [only, other] = fitting;
  if (only && !other) return only.id;
  if (jobs.length === 0) throw new UserError('NOT_FOUND', 'There is no job yet. Rank some resumes for one first.');
  const choices = (only ? fitting : jobs).slice(0, MOST_CHOICES).map(({ id, title }) => `${id} (${title})`);
  throw new UserError('INVALID_ARGUMENT', `Say which job you mean: ${choices.join('; ')}.`);
}
