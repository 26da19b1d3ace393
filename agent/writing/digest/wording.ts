import type { Verdict } from '../../../common/screening.ts';
import { oneLine } from '../../../common/text.ts';
import type { Tracked } from '../../../servers/history/contract.ts';
import { withoutDetails, withoutSecrets } from '../../matching/masking/personal-details.ts';
import { count, VERDICT_WORDS } from '../../recruiting/reports/wording.ts';
import type { DigestNews, FirstFew, NamedJob } from './news.ts';

/** How a person is called: by name, or by id alone. */
export type Naming = (id: string, name: string | null) => string;

/** A title is somebody else's text, and may hold a link or a phone number. */
const tame = (words: string): string => withoutDetails(withoutSecrets(oneLine(words)));

const describeJob = ({ id, title, company }: NamedJob): string =>
  `${tame(company ? `${title} at ${company}` : title)} (${id})`;

const scoreOf = ({ score, verdict }: { score: number; verdict: Verdict }): string =>
  `${score.toFixed(1)} ${VERDICT_WORDS[verdict]}`;

const theRest = ({ first, total }: FirstFew<unknown>): string[] =>
  total > first.length ? [`- and ${(total - first.length).toLocaleString('en')} more`] : [];

function resumeLines({ resumes }: DigestNews, naming: Naming): string[] {
  return resumes.flatMap(({ job, people }) => [
    describeJob(job),
    ...people.first.map((person) => `- ${naming(person.id, person.name)}: ${scoreOf(person)}`),
    ...theRest(people),
  ]);
}

function postingLines({ postings }: DigestNews): string[] {
  return [...postings.first.map((posting) => `- ${describeJob(posting)}: ${scoreOf(posting)}`), ...theRest(postings)];
}

/** By job, the one with the longest wait first. */
function staleLines({ stale }: DigestNews, naming: Naming): string[] {
  const byJob = new Map<string, Tracked[]>();
  for (const application of stale.first) {
    const { job_id: id, job_title: title, company, sample } = application;
    const place = `${describeJob({ id, title, company })}${sample ? ', sample' : ''}`;
    byJob.set(place, [...(byJob.get(place) ?? []), application]);
  }
  const line = ({ own, candidate_id, name, stage_name, idle_days }: Tracked): string =>
    `- ${own ? 'You' : naming(candidate_id, name)}: ${tame(stage_name)}, nothing for ${count(idle_days, 'day')}`;
  return [...[...byJob].flatMap(([place, applications]) => [place, ...applications.map(line)]), ...theRest(stale)];
}

/** Empty when there is no news. */
export function describeNews(news: DigestNews, naming: Naming): string {
  const sections: [heading: string, lines: string[]][] = [
    ['New resumes that fit open jobs, on words alone', resumeLines(news, naming)],
    ['New postings that fit you', postingLines(news)],
    ['Stale applications', staleLines(news, naming)],
  ];
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [heading, '-'.repeat(heading.length), ...lines].join('\n'))
    .join('\n\n');
}
