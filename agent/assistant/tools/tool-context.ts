/** What a tool has to work with, and how it finds the job and the people that it is asked about. */

import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { JobSummary } from '../../../servers/history/contract.ts';
import type { Model } from '../../clients/model.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { jobsCalled } from '../../recruiting/jobs/called.ts';
import { EVERYBODY } from '../../recruiting/ranking/order.ts';
import type { Aliases } from '../aliases.ts';
import type { Features } from '../features.ts';
import type { Guards } from '../guards/guards.ts';
import { idsIn } from '../ids.ts';
import type { Roster } from '../roster.ts';
import type { StrangerMask } from '../strangers.ts';

export interface ToolContext {
  agent: Features;
  vocabulary: Vocabulary;
  roster: Roster;
  strangers: StrangerMask;
  aliases: Aliases;
  /** `YYYY-MM-DD`. */
  today: string;
  /** Newest first. */
  jobs: JobSummary[];
  /** The job that is open in the window, or that the conversation is about. */
  jobId: string | null;
  /** A job ad in the user's message, exactly as it was pasted. */
  pastedAd: string | null;
  /** The embedding model is in use, and so on this computer: the assistant never starts its download. */
  usesMeaning: boolean;
  model: Model | null;
  /** What is quoted of a resume must be masked: a language model is set, or blind mode is on. */
  masks: boolean;
  guards: Guards;
  /** Makes a document fit to send to the model. */
  conceal(text: string): string;
}

export const JobRef = z
  .string()
  .trim()
  .max(200)
  .optional()
  .describe('J-1, or words of its title. By default the current job.');
export const CandidateRef = z.string().trim().min(1).max(200).describe('C-7, or "#2" for the second in the ranking');

const RANK = /^#(-?\d+)$/;

function choiceOf(jobs: JobSummary[]): string {
  return jobs
    .slice(0, 8)
    .map(({ id, title }) => `${title} (${id})`)
    .join(', ');
}

/** With none named and none current, the newest. */
export function jobOf({ jobs, jobId }: ToolContext, named?: string): JobSummary {
  const [newest] = jobs;
  if (!newest) throw new UserError('NOT_FOUND', 'There is no job yet. Say "match this job:" and paste the ad.');
  if (!named) return jobs.find(({ id }) => id === jobId) ?? newest;
  const fitting = jobsCalled(jobs, named);
  const [only] = fitting;
  if (!only) throw new UserError('NOT_FOUND', `There is no such job. There is ${choiceOf(jobs)}.`);
  if (fitting.length === 1) return only;
  throw new UserError('INVALID_ARGUMENT', `Which job do you mean: ${choiceOf(fitting)}?`);
}

/** A write never falls on the newest job by default. */
export function jobToChange(context: ToolContext, named?: string): JobSummary {
  if (named || context.jobs.length < 2 || context.jobs.some(({ id }) => id === context.jobId))
    return jobOf(context, named);
  throw new UserError('INVALID_ARGUMENT', `Say which job that is for: ${choiceOf(context.jobs)}.`);
}

async function rankedAt({ agent }: ToolContext, job: JobSummary, rank: number): Promise<string> {
  const { rows, size } = await agent.rankings.table({ jobId: job.id }, rank < 0 ? EVERYBODY : { count: rank });
  const row = rank === 0 ? undefined : rows.at(rank > 0 ? rank - 1 : rank);
  if (!row) throw new UserError('NOT_FOUND', `The ranking for ${job.title} has no such place: it ends at ${size}.`);
  return row.id;
}

/** The id of the one person whom an id, a rank or a name fits. A negative rank counts from the bottom. */
export async function candidateOf(context: ToolContext, named: string, job?: string): Promise<string> {
  const rank = RANK.exec(named)?.[1];
  if (rank) return rankedAt(context, jobOf(context, job), Number(rank));
  if (context.roster.get(named.toUpperCase())) return named.toUpperCase();
  const { candidates, suggestions } = await context.agent.people.find(named).catch((error: unknown) => {
    if (error instanceof UserError && error.code === 'NOT_FOUND') return { candidates: [], suggestions: [] };
    throw error;
  });
  const ids = candidates.map(({ id }) => id);
  if (ids.length > 1) throw new UserError('INVALID_ARGUMENT', `Which one do you mean: ${ids.slice(0, 8).join(', ')}?`);
  if (ids[0]) return ids[0];
  const nearest = suggestions.flatMap((name) => idsIn(context.roster.hideFullNames(name)));
  const advice =
    nearest.length > 0 ? `Did you mean ${nearest.join(' or ')}?` : 'Check the spelling, or search for them.';
  throw new UserError('NOT_FOUND', `Nobody has that name or id. ${advice}`);
}

export async function candidatesOf(context: ToolContext, named: string[], job?: string): Promise<string[]> {
  return [...new Set(await Promise.all(named.map((one) => candidateOf(context, one, job))))];
}
