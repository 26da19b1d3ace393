import { z } from 'zod';
import { dayOf } from '../../../common/days.ts';
import type { Span } from '../../../common/document.ts';
import { DEGREE_LABELS, Degree, Verdict } from '../../../common/screening.ts';
import { highestDegree } from '../../matching/resume/education.ts';
import { yearsOfExperience } from '../../matching/resume/tenure.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import { describeEvent } from '../../recruiting/people/events.ts';
import { briefOf } from '../../recruiting/ranking/brief.ts';
import { count, describeStanding } from '../../recruiting/reports/wording.ts';
import { createRoster } from '../roster.ts';
import { explain, libraryCandidateOf, maskFor } from './scoring.ts';
import {
  andMore,
  bullets,
  CriterionResult,
  excerptOf,
  findingsOf,
  JobLabel,
  lines,
  StageReached,
  tellFinding,
  tellJob,
  tellScore,
} from './shapes.ts';
import { stagesIn } from './stages.ts';
import { readingTool } from './tool.ts';
import { CandidateRef, candidateOf, JobRef, jobOf, type ToolContext } from './tool-context.ts';

const ROLES_SHOWN = 8;
const ENTRIES_SHOWN = 15;

const Role = z.object({
  title: z.string(),
  employer: z.string().nullable(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});

function tellRole({ title, employer, from, to }: z.infer<typeof Role>): string {
  return [title, employer, from && `${from} to ${to ?? 'unknown'}`].filter(Boolean).join(', ');
}

export const Career = z.object({
  id: z.string(),
  years_experience: z.number().nullable(),
  highest_degree: Degree.nullable(),
  roles: z.array(Role),
  education: z.array(z.object({ quote: z.string() })),
  credentials: z.array(z.object({ quote: z.string() })),
  languages: z.array(z.object({ language: z.string(), level: z.string().nullable() })),
});
type Career = z.infer<typeof Career>;

export function careerOf(context: ToolContext, candidateId: string): Career {
  const candidate = libraryCandidateOf(context, candidateId);
  const { id, document } = candidate;
  const { profile } = context.agent.library.load(document.hash);
  const corrections = context.agent.library.correctionsOf(id);
  const mask = maskFor(context, candidate);
  const quoted = (spans: Span[]): Career['education'] =>
    spans.slice(0, ROLES_SHOWN).map(({ start, end }) => ({ quote: excerptOf(mask.text.slice(start, end)) }));
  return {
    id,
    years_experience: corrections?.years_experience ?? yearsOfExperience(profile, document.savedOn, context.today),
    highest_degree: corrections?.highest_degree ?? highestDegree(profile),
    roles: profile.roles.slice(0, ROLES_SHOWN).map((role) => ({
      title: excerptOf(mask.line(role.title)),
      employer: role.employer && excerptOf(mask.line(role.employer)),
      from: role.start,
      to: role.current ? 'now' : role.end,
    })),
    education: quoted(profile.education.map(({ span }) => span)),
    credentials: quoted(profile.credentials),
    languages: profile.languages,
  };
}

export function tellCareer({
  id,
  years_experience: years,
  highest_degree,
  roles,
  education,
  credentials,
  languages,
}: Career): string {
  const worked = years === null ? '' : `, ${count(years, 'year')} of work`;
  return lines(
    `${id}${worked}. Highest degree: ${highest_degree ? DEGREE_LABELS[highest_degree] : 'not stated'}. Contact details are on their page.`,
    bullets('Roles', roles.map(tellRole)),
    bullets(
      'Education',
      education.map(({ quote }) => quote),
    ),
    bullets(
      'Licences and certificates',
      credentials.map(({ quote }) => quote),
    ),
    bullets(
      'Languages',
      languages.map(
        ({ language, level }) => language.replace(/^./, (first) => first.toUpperCase()) + (level ? `, ${level}` : ''),
      ),
    ),
  );
}

export const getCandidate = readingTool({
  name: 'get_candidate',
  description: "A person's roles, highest degree and licences, from their newest resume. It has no contact details.",
  input: z.object({ candidate_id: CandidateRef }),
  output: Career,
  read: async ({ candidate_id }, context) => careerOf(context, await candidateOf(context, candidate_id)),
  tell: tellCareer,
});

export const scoreMatch = readingTool({
  name: 'score_match',
  description: 'Scores one person for a job and explains their rank, with the quote behind each criterion.',
  input: z.object({ candidate_id: CandidateRef, job_id: JobRef }),
  output: z.object({
    job: JobLabel,
    id: z.string(),
    rank: z.number().nullable().describe('Null when they are not in the job'),
    stage: StageReached,
    out_of: z.number(),
    score: z.number(),
    verdict: Verdict,
    years: z.number().nullable(),
    blockers: z.array(z.string()),
    parts: z.array(z.object({ label: z.string(), points: z.number() })),
    criteria: z.array(CriterionResult),
  }),
  async read({ candidate_id, job_id }, context) {
    const job = await context.agent.jobs.get(jobOf(context, job_id).id);
    const id = await candidateOf(context, candidate_id, job.id);
    const view = { jobId: job.id, blind: context.masks };
    const brief = briefOf(job, null, context.today);
    const { rows, size, criteria } = await context.agent.rankings.table({ jobId: job.id }, { ids: [id] });
    const review = rows.some((row) => row.id === id) ? await context.agent.rankings.review(view, id) : null;
    const explanation =
      review ?? explain(context, createScorer(brief, context.vocabulary), brief, libraryCandidateOf(context, id));
    const stage = (await stagesIn(context, job.id)).stageOf(id);
    return {
      ...explanation,
      job,
      id,
      stage,
      rank: review?.rank ?? null,
      out_of: size,
      criteria: findingsOf(criteria, explanation.evidence),
    };
  },
  tell({ job, id, stage, rank, out_of, blockers, parts, criteria, ...result }) {
    const place = rank ? `is ranked ${rank} of ${out_of}` : 'is not in the job, and would score';
    const findings = (wanted: string): string[] =>
      criteria.filter(({ priority }) => priority === wanted).map(tellFinding);
    return lines(
      stage && `Stage: ${stage}.`,
      `${id} ${place} for ${tellJob(job)}: ${tellScore(result)}.`,
      `Points: ${parts.map(({ label, points }) => `${label} ${points.toFixed(1)}`).join(', ')}.`,
      bullets('Held back by', blockers),
      bullets('Must have', findings('must')),
      bullets('Nice to have', findings('nice')),
    );
  },
});

export const getCandidateHistory = readingTool({
  name: 'get_candidate_history',
  description: "A person's earlier rankings, decisions and notes, across all jobs, newest first.",
  input: z.object({ candidate_id: CandidateRef }),
  output: z.object({
    id: z.string(),
    jobs: z
      .array(z.object({ title: z.string(), stage: z.string(), score: z.number().nullable() }))
      .describe('Where they stand now'),
    total: z.number(),
    entries: z.array(z.object({ date: z.string(), title: z.string().nullable(), what: z.string() })),
  }),
  async read({ candidate_id }, context) {
    const { id, name, applications, screenings, events } = await context.agent.people.get(
      await candidateOf(context, candidate_id),
    );
    const rankings = screenings.map((run) => ({
      at: run.date,
      title: run.job_title,
      what: `Ranked ${run.rank} of ${run.out_of}: ${tellScore(run)}`,
    }));
    // The library's names leave out somebody whose resume has gone.
    const { hideNames } = await createRoster([{ id, name, title: null, file: '' }], () => false);
    // A file's name and a corrected profile often hold the person's name.
    const happenings = events
      .filter(({ undone, detail }) => !undone && detail.kind !== 'resume_added' && detail.kind !== 'profile_corrected')
      .map(({ at, job_title, detail }) => ({
        at,
        title: job_title,
        what: context.roster.get(id) ? describeEvent(detail) : hideNames(describeEvent(detail)),
      }));
    const entries = [...rankings, ...happenings].sort((a, b) => b.at.localeCompare(a.at));
    const shown = entries.slice(0, ENTRIES_SHOWN).map((entry) => ({ ...entry, date: dayOf(entry.at) }));
    const jobs = applications
      .slice(0, ENTRIES_SHOWN)
      .map((one) => ({ title: one.job_title, stage: describeStanding(one), score: one.score }));
    return { id, jobs, total: entries.length, entries: shown };
  },
  tell: ({ id, jobs, total, entries }) =>
    lines(
      ...jobs.map(
        ({ title, stage, score }) => `${title}: ${stage}${score === null ? '' : `, scored ${score.toFixed(1)}`}.`,
      ),
      total === 0 ? `${id} has not been ranked for any job.` : `${id} has ${count(total, 'entry', 'entries')}:`,
      ...entries.map(({ date, title, what }) => `- ${[date, title].filter(Boolean).join(', ')}. ${what}`),
      andMore(total, entries.length),
    ),
});
