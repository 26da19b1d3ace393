import type { Command } from 'commander';
import type { JobAd } from '../../agent/matching/job/ad.ts';
import { UNREAD_AD } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { jobJson } from '../json/match.ts';
import { jobFiles } from './terminal/job-files.ts';
import { jobOption, jsonOption } from './terminal/options.ts';
import { EXIT, print, printJson, styled, warn } from './terminal/output.ts';
import { withFilesystem } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

function printAd(ad: JobAd): void {
  const facts = [ad.company, ad.seniority, ad.workplace?.replace('_', ' ')].filter(Boolean).join(', ');
  const criteria = tableLines(ad.criteria, [
    { heading: 'Priority', cell: ({ priority }) => priority },
    { heading: 'Kind', cell: ({ kind }) => kind },
    { heading: 'Criterion', cell: ({ text }) => text },
  ]);
  const remarks = [
    ...(ad.authorisation ? [`Right to work: ${ad.authorisation}`] : []),
    ...ad.unused.flatMap(({ text, reason }) =>
      reason === 'interview' || reason === 'duty' ? [] : `Not used: ${text}`,
    ),
    ...ad.topics.map((topic) => `For the interview, not scored: ${topic}`),
    ...ad.warnings.map(({ sentence, reason }) => `Warning: "${sentence}" ${reason}`),
    ...ad.redFlags.map(({ sentence, reason }) => `Red flag: "${sentence}" ${reason}`),
  ];
  print(`${styled('bold', ad.title ?? 'Untitled job')} ${styled('dim', facts)}`, '', ...criteria, '');
  if (remarks.length > 0) print(...remarks.map(oneLine), '');
}

export function criteriaCommand(program: Command): void {
  program
    .command('criteria')
    .summary('show what is understood of a job description')
    .description('Shows the criteria that a job description gives, and what in it deserves a look. It stores nothing.')
    .addOption(jobOption())
    .addOption(jsonOption())
    .action(async (options: { job: string[]; json?: true }) => {
      const jobs = jobFiles(options.job);
      await withFilesystem({ roots: jobs.roots, writable: [] }, async (filesystem) => {
        const [{ readAd }, { clarifyingQuestion }, { languageOf }] = await Promise.all([
          import('../../agent/matching/job/read-ad.ts'),
          import('../../agent/recruiting/jobs/criteria.ts'),
          import('../../agent/matching/language/detect.ts'),
        ]);
        await jobs.forEach(filesystem, async ({ text, file }) => {
          const ad = readAd(text);
          const language = await languageOf(text);
          if (language !== 'en') warn(UNREAD_AD);
          if (options.json) printJson({ ...jobJson(null, file, ad), language });
          else if (ad.criteria.length > 0) printAd(ad);
          if (ad.criteria.length > 0) return;
          warn(clarifyingQuestion(ad.title));
          process.exitCode ||= EXIT.needsClarifying;
        });
      });
    });
}
