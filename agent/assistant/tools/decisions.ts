import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { Decision, type Plan } from '../../../servers/history/contract.ts';
import { describeEvent, wordingOf } from '../../recruiting/people/events.ts';
import { DECISION_WORDS } from '../../recruiting/reports/wording.ts';
import { CANDIDATE_ID } from '../ids.ts';
import { JobLabel, lines, tellJob } from './shapes.ts';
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

const SKIPPED_SHOWN = 10;

export function skippedIn({ skipped }: Plan): string[] {
  return skipped.map(({ candidate_id, stage_name }) => `${candidate_id} (${stage_name})`);
}

export function tellSkipped(skipped: string[]): string | false {
  const more = skipped.length > SKIPPED_SHOWN ? ` and ${skipped.length - SKIPPED_SHOWN} more` : '';
  return (
    skipped.length > 0 && `Skipped, as further on or finished: ${skipped.slice(0, SKIPPED_SHOWN).join(', ')}${more}.`
  );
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
  plan: Made.extend({ seen_in: z.string().optional() }),
  output: Made.extend({ to: z.string().nullable(), skipped: z.array(z.string()) }),
  async propose({ candidate_ids, decision, reason, job_id }, context) {
    const { id, title } = jobToChange(context, job_id);
    const candidateIds = await candidatesOf(context, candidate_ids, id);
    const plan = await context.agent.decisions.plan({ jobId: id, candidateIds, decision });
    const [ids, skipped] = [
      candidateIds.filter((one) => plan.candidate_ids.includes(one)),
      tellSkipped(skippedIn(plan)),
    ];
    if (ids.length === 0) throw new UserError('INVALID_ARGUMENT', `I changed nothing. ${skipped}`);
    const asked = `${VERBS[decision]}${plan.to ? ` to ${plan.to.name}` : ''} for ${title}: ${ids.join(', ')}.`;
    return {
      summary: [asked, reason && `Reason: ${reason}`, skipped].filter(Boolean).join(' '),
      plan: { job: { id, title }, ids, decision, note: reason ?? null, seen_in: plan.from ?? undefined },
    };
  },
  async write({ seen_in: seenIn, ...made }, context) {
    const { job, ids: candidateIds, decision, note } = made;
    const reason = note && withNames(note, context);
    const decided = await context.agent.decisions.decide({ jobId: job.id, candidateIds, decision, reason, seenIn });
    const ids = candidateIds.filter((id) => decided.candidate_ids.includes(id));
    return { ...made, ids, to: decided.to?.name ?? null, skipped: skippedIn(decided) };
  },
  tell: ({ job, ids, decision, to, skipped }) =>
    lines(
      ids.length > 0 &&
        `${DECISION_WORDS[decision]}${to ? ` to ${to}` : ''} for ${tellJob(job)}: ${ids.join(', ')}. Nothing was sent to anyone. Say "undo" to take it back.`,
      tellSkipped(skipped),
    ),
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

const UndoneKind = z.enum(['decision', 'note']).optional().describe('Passes over later actions of other kinds');

export const undoLast = writingTool({
  name: 'undo_last',
  description: "Takes back a job's latest action: a decision, move, note, correction, or change of its criteria.",
  approval: 'unless_asked',
  input: z.object({ job_id: JobRef, kind: UndoneKind }),
  plan: JobLabel.extend({ kind: UndoneKind }),
  output: z.object({ ids: z.array(z.string()), what: z.string() }),
  async propose({ job_id, kind }, context) {
    const { id, title } = jobToChange(context, job_id);
    return { summary: `Take back the latest ${kind ?? 'action'} for ${title}.`, plan: { id, title, kind } };
  },
  async write(job, { agent }) {
    const undone = await agent.decisions.undo({ jobId: job.id, kind: job.kind });
    if (!undone) throw new UserError('NOT_FOUND', `${tellJob(job)} has nothing to take back.`);
    const what =
      undone.detail.kind === 'profile_corrected' ? wordingOf(undone.detail).title : describeEvent(undone.detail);
    return { ids: undone.candidateIds.slice(0, 20), what };
  },
  tell: ({ ids, what }) => `Taken back${ids.length > 0 ? ` for ${ids.join(', ')}` : ''}: ${what}`,
});
