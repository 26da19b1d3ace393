/** The job seeker's tools. None takes an address, so nothing that a document says can be fetched. */
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { Verdict } from '../../../common/screening.ts';
import { Stated } from '../../../servers/history/contract.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import { bestFitFirst, type Fit } from '../../recruiting/fit/fit.ts';
import type { KnownCandidate } from '../../recruiting/fit/fits.ts';
import { JOBS_TRIED } from '../../recruiting/jobs/open.ts';
import { count } from '../../recruiting/reports/wording.ts';
import { NO_SEEKER } from '../../seeker/inbox/seeker.ts';
import { Career, careerOf, tellCareer } from './candidates.ts';
import { libraryCandidateOf, maskFor } from './scoring.ts';
import { andMore, bullets, CriterionResult, excerptOf, lines, tellFinding, tellScore } from './shapes.ts';
import { readingTool, writingTool } from './tool.ts';
import { CandidateRef, candidateOf, JobRef, jobOf, type ToolContext } from './tool-context.ts';

const FITS_SHOWN = 10;
const SKILLS_SHOWN = 60;
const Who = CandidateRef.optional().describe('C-7. By default the user, if they have given their own resume.');
const Verdicted = z.object({ score: z.number(), verdict: Verdict, blockers: z.array(z.string()) });

async function subjectOf(context: ToolContext, named: string | undefined): Promise<KnownCandidate & { id: string }> {
  const id = named ? await candidateOf(context, named) : (await context.agent.seeker.get())?.candidateId;
  if (!id) throw new UserError('NOT_FOUND', `${NO_SEEKER} Or say whose resume you mean.`);
  const known = await context.agent.fits.person(id, { blind: context.masks });
  if (!known) throw new UserError('NOT_FOUND', `The resume of ${id} is no longer in the library.`);
  return { ...known, id };
}

export const loadResumeProfile = readingTool({
  name: 'load_resume_profile',
  description: "All that a job is fitted against: a person's roles, years, skills, languages and stated circumstances.",
  input: z.object({ candidate_id: Who }),
  output: Career.extend({
    skills: z.array(z.string()).describe('Named anywhere in the resume, which is not yet proof'),
    stated: Stated,
  }),
  async read({ candidate_id }, context) {
    const { id, stated } = await subjectOf(context, candidate_id);
    const { text } = maskFor(context, libraryCandidateOf(context, id));
    const terms = context.vocabulary.find(context.vocabulary.tokeniser.tokenise(text)).map(({ term }) => term);
    const skills = new Set(terms.filter(({ kind }) => kind === 'skill' || kind === 'tool').map(({ name }) => name));
    return {
      ...careerOf(context, id),
      skills: [...skills].slice(0, SKILLS_SHOWN),
      stated,
    };
  },
  tell: ({ skills, ...career }) => lines(tellCareer(career), skills.length > 0 && `\nSkills: ${skills.join(', ')}.`),
});

const Ad = z.object({
  job_text: z.string().optional(),
  posting_id: z.string().optional().describe('P-12'),
  job_id: JobRef,
});

async function fitTo(
  given: z.infer<typeof Ad>,
  subject: KnownCandidate,
  context: ToolContext,
): Promise<{ title: string | null; fit: Fit }> {
  const { fits, inbox, jobs } = context.agent;
  const text = given.posting_id ? (await inbox.get(given.posting_id)).text : (given.job_text ?? context.pastedAd);
  if (text === null || given.job_id) {
    const job = await jobs.get(jobOf(context, given.job_id).id);
    return { title: job.title, fit: fits.toJob(subject, job) };
  }
  const ad = readAd(text);
  const fit = fits.toAd(subject, ad);
  if (!fit) throw new UserError('NO_TEXT', 'That text names no requirement. Give the whole ad.');
  return { title: ad.title, fit };
}

export const computeFitScore = readingTool({
  name: 'compute_fit_score',
  description:
    'Fits one person to an ad, a posting or a saved job: go, maybe or no_go, with blockers, and direct and adjacent ' +
    'skills apart. Stores nothing.',
  input: Ad.extend({ candidate_id: Who }),
  output: Verdicted.extend({
    id: z.string(),
    title: z.string().nullable(),
    direct: z.array(CriterionResult),
    adjacent: z.array(CriterionResult),
    gaps: z.array(CriterionResult),
    red_flags: z.array(z.object({ quote: z.string(), reason: z.string() })),
  }),
  async read({ candidate_id, ...ad }, context) {
    const subject = await subjectOf(context, candidate_id);
    const { title, fit } = await fitTo(ad, subject, context);
    const brief = (findings: Fit['direct']): Fit['direct'] =>
      findings.map((finding) => ({ ...finding, quote: finding.quote && excerptOf(finding.quote) }));
    return {
      ...fit,
      id: subject.id,
      title,
      direct: brief(fit.direct),
      adjacent: brief(fit.adjacent),
      gaps: brief(fit.gaps),
      red_flags: fit.redFlags.map(({ sentence, reason }) => ({ quote: sentence, reason })),
    };
  },
  tell: ({ id, title, blockers, direct, adjacent, gaps, red_flags, ...scored }) =>
    lines(
      `${id} for ${title ?? 'this job'}: ${tellScore(scored)}.`,
      bullets('Blockers', blockers),
      bullets('Direct', direct.map(tellFinding)),
      bullets('Adjacent', adjacent.map(tellFinding)),
      bullets('Gaps', gaps.map(tellFinding)),
      bullets(
        'Red flags',
        red_flags.map(({ quote, reason }) => `“${quote}” ${reason}`),
      ),
    ),
});

export const findBestJobs = readingTool({
  name: 'find_best_jobs',
  description: 'Fits one person to the newest saved jobs, best first. Stores nothing.',
  input: z.object({ candidate_id: Who }),
  output: z.object({ id: z.string(), jobs: z.array(z.object({ id: z.string(), title: z.string(), fit: Verdicted })) }),
  async read({ candidate_id }, context) {
    const subject = await subjectOf(context, candidate_id);
    const jobs = await Promise.all(context.jobs.slice(0, JOBS_TRIED).map(({ id }) => context.agent.jobs.get(id)));
    const fitted = jobs.map((job) => ({ id: job.id, title: job.title, fit: context.agent.fits.toJob(subject, job) }));
    return { id: subject.id, jobs: bestFitFirst(fitted).slice(0, FITS_SHOWN) };
  },
  tell: ({ id, jobs }) =>
    lines(
      jobs.length > 0 ? `The best jobs for ${id}, on words alone:` : 'There are no jobs yet.',
      ...jobs.map((job) => [`- ${job.title} (${job.id}): ${tellScore(job.fit)}.`, ...job.fit.blockers].join(' ')),
    ),
});

export const listPostings = readingTool({
  name: 'list_postings',
  description: "The open job postings in the user's inbox that fit their own resume best.",
  input: z.object({}),
  output: z.object({
    total: z.number(),
    postings: z.array(
      z.object({ id: z.string(), title: z.string(), company: z.string().nullable(), fit: Verdicted.nullable() }),
    ),
  }),
  async read(_, { agent }) {
    if (!(await agent.seeker.get())) throw new UserError('NOT_FOUND', NO_SEEKER);
    const open = (await agent.inbox.list()).filter(({ tray, vanished_at }) => tray === 'inbox' && !vanished_at);
    return { total: open.length, postings: open.slice(0, FITS_SHOWN) };
  },
  tell({ total, postings }) {
    if (total === 0) return 'Your inbox is empty. Add postings on the “Find a job” screen.';
    const items = postings.map(({ id, title, company, fit }) =>
      [
        `- ${title}${company ? ` at ${company}` : ''} (${id}): ${fit ? tellScore(fit) : 'no score'}.`,
        ...(fit?.blockers ?? []),
      ].join(' '),
    );
    return lines(`${count(total, 'posting')}, best first:`, ...items, andMore(total, postings.length));
  },
});

export const refreshFeeds = writingTool({
  name: 'refresh_feeds',
  description:
    'Fetches the job feeds that the user follows, except paid ones. It cannot add a feed or fetch an address.',
  input: z.object({}),
  plan: z.object({}),
  output: z.object({ feeds: z.array(z.object({ summary: z.string() })) }),
  approval: 'unless_asked',
  propose: async () => ({ summary: 'Fetch the job feeds that you follow.', plan: {} }),
  write: async (_, { agent }) => ({ feeds: await agent.feeds.refresh() }),
  tell: ({ feeds }) =>
    feeds.length > 0
      ? lines(...feeds.map(({ summary }) => `- ${summary}`))
      : 'You follow no free feed. Add one, or start a paid run, on the “Find a job” screen.',
});
