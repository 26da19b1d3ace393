import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { Decision } from '../../../servers/history/contract.ts';
import { describeEvent } from '../../recruiting/people/events.ts';
import { DECISION_WORDS } from '../../recruiting/reports/wording.ts';
import { CANDIDATE_ID } from '../ids.ts';
import { JobLabel, tellJob } from './shapes.ts';
import { writingTool } from './tool.ts';
import { CandidateRef, candidateOf, candidatesOf, JobRef, jobToChange, type ToolContext } from './tool-context.ts';

const VERBS: Record<Decision, string> = { advance: 'Advance', maybe: 'Mark as maybe', reject: 'Reject' };
const Words = z.string().trim().min(1).max(10_000);
const Made = z.object({ job: JobLabel, ids: z.array(z.string()), decision: Decision, note: z.string().nullable() });
const Noted = z.object({ job: JobLabel, id: z.string(), note: z.string() });

/** What is stored is read on other screens, where an id means nothing. */
function withNames(text: string, { roster }: ToolContext): string {
  return text.replace(CANDIDATE_ID, (id) => roster.get(id)?.name ?? id);
}

export const recordDecision = writingTool({
  name: 'record_decision',
  description: 'Asks the user to approve advancing, rejecting or marking people as maybe. Only the user decides.',
  approval: 'always',
  input: z.object({
    candidate_ids: z.array(CandidateRef).min(1).max(50),
    decision: Decision,
    reason: Words.optional(),
    job_id: JobRef,
  }),
  plan: Made,
  output: Made,
  async propose({ candidate_ids, decision, reason, job_id }, context) {
    const { id, title } = jobToChange(context, job_id);
    const ids = await candidatesOf(context, candidate_ids, id);
    return {
      summary: `${VERBS[decision]} for ${title}: ${ids.join(', ')}.${reason ? ` Reason: ${reason}` : ''}`,
      plan: { job: { id, title }, ids, decision, note: reason ?? null },
    };
  },
  async write(made, context) {
    const reason = made.note && withNames(made.note, context);
    await context.agent.decisions.decide({
      jobId: made.job.id,
      candidateIds: made.ids,
      decision: made.decision,
      reason,
    });
    return made;
  },
  tell: ({ job, ids, decision }) =>
    `${DECISION_WORDS[decision]} for ${tellJob(job)}: ${ids.join(', ')}. Nothing was sent to anyone. Say "undo" to take it back.`,
});

export const addNote = writingTool({
  name: 'add_note',
  description: "Saves the user's note on a person in a job.",
  approval: 'unless_asked',
  input: z.object({ candidate_id: CandidateRef, text: Words, job_id: JobRef }),
  plan: Noted,
  output: Noted,
  async propose({ candidate_id, text, job_id }, context) {
    const job = JobLabel.parse(jobToChange(context, job_id));
    const id = await candidateOf(context, candidate_id, job.id);
    return { summary: `Note on ${id} for ${job.title}: ${text}`, plan: { job, id, note: text } };
  },
  async write(noted, context) {
    await context.agent.decisions.note({
      jobId: noted.job.id,
      candidateId: noted.id,
      text: withNames(noted.note, context),
    });
    return noted;
  },
  tell: ({ job, id, note }) => `Noted on ${id} for ${tellJob(job)}: ${note}`,
});

export const undoLast = writingTool({
  name: 'undo_last',
  description: "Takes back a job's latest decision, note or correction. It does not undo criteria or rounds.",
  approval: 'unless_asked',
  input: z.object({ job_id: JobRef }),
  plan: JobLabel,
  output: z.object({ ids: z.array(z.string()), what: z.string() }),
  async propose({ job_id }, context) {
    const { id, title } = jobToChange(context, job_id);
    return { summary: `Take back the latest decision, note or correction for ${title}.`, plan: { id, title } };
  },
  async write(job, { agent }) {
    const undone = await agent.decisions.undo({ jobId: job.id });
    if (!undone) throw new UserError('NOT_FOUND', `${tellJob(job)} has no decision, note or correction to take back.`);
    const what = undone.detail.kind === 'profile_corrected' ? 'Profile corrected' : describeEvent(undone.detail);
    return { ids: undone.candidateIds.slice(0, 20), what };
  },
  tell: ({ ids, what }) => `Taken back for ${ids.join(', ')}: ${what}`,
});
