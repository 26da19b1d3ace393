import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { Model } from '../../clients/model.ts';
import { count, STATUS_WORDS } from '../../recruiting/reports/wording.ts';
import { Opinion, secondOpinionOn } from '../advice/second-opinion.ts';
import { shortlistOf } from './ranking.ts';
import { libraryCandidateOf, maskFor } from './scoring.ts';
import { excerptOf, JobLabel, lines, tellJob } from './shapes.ts';
import { writingTool } from './tool.ts';
import { CandidateRef, candidatesOf, JobRef, jobToChange, type ToolContext } from './tool-context.ts';

const MOST_PEOPLE = 20;

function modelOf({ model }: ToolContext): Model {
  if (model) return model;
  throw new UserError('MISSING_DEPENDENCY', 'A second opinion needs a working language model. Choose one in Settings.');
}

export const secondOpinion = writingTool({
  name: 'second_opinion',
  description:
    "Has the model read the shortlist's resumes for criteria that are not stated or partly met. " +
    'Evidence with a true quote is stored and marked as a model’s.',
  approval: 'unless_asked',
  isLastWord: true,
  input: z.object({ job_id: JobRef, candidate_ids: z.array(CandidateRef).max(MOST_PEOPLE).optional() }),
  plan: z.object({ job: JobLabel, ids: z.array(z.string()) }),
  output: z.object({
    job: JobLabel,
    asked: z.number(),
    discarded: z.number(),
    stored: z.array(Opinion.extend({ id: z.string() })),
  }),
  async propose({ job_id, candidate_ids }, context) {
    const job = JobLabel.parse(jobToChange(context, job_id));
    const ids = candidate_ids?.length
      ? await candidatesOf(context, candidate_ids, job.id)
      : (await shortlistOf(context, job)).candidates.map(({ id }) => id);
    const summary = `Send the resumes of ${ids.join(', ')} to ${modelOf(context).name}, without names or contact details, for a second opinion.`;
    return { summary, plan: { job, ids } };
  },
  async write({ job, ids }, context) {
    const model = modelOf(context);
    const outcome = { job, asked: 0, discarded: 0 };
    const stored: (Opinion & { id: string })[] = [];
    for (const id of ids) {
      const review = await context.agent.rankings.review({ jobId: job.id, blind: true }, id);
      const { asked, found, discarded } = await secondOpinionOn(model, context, review);
      stored.push(...found.map((opinion) => ({ ...opinion, id })));
      outcome.asked += asked;
      outcome.discarded += discarded;
    }
    // Stored only once the model has answered for everybody, so that a failure favours nobody.
    for (const { id, ...opinion } of stored) {
      await context.agent.decisions.recordOpinion({ ...opinion, jobId: job.id, candidateId: id, model: model.name });
    }
    const { blind } = context.agent.settings.read();
    const shown = ({ id, quote }: (typeof stored)[number]): string | null =>
      blind && quote ? excerptOf(maskFor(context, libraryCandidateOf(context, id)).quote(quote)) : quote;
    return { ...outcome, stored: stored.map((opinion) => ({ ...opinion, quote: shown(opinion) })) };
  },
  tell: ({ job, asked, discarded, stored }) =>
    lines(
      `The model looked at ${count(asked, 'open criterion', 'open criteria')} for ${tellJob(job)}, and found evidence for ${stored.length || 'none'}.`,
      ...stored.map(
        ({ id, criterion, status, quote, reason, confidence }) =>
          `- ${id}, ${criterion}: ${STATUS_WORDS[status].toLowerCase()} (confidence ${confidence}). “${quote}” ${reason}`,
      ),
      discarded > 0 && `I set aside ${count(discarded, 'claim')} with no true quote or little confidence.`,
      stored.length > 0 && 'Say "undo the second opinion" to take it back.',
    ),
});

export const undoSecondOpinion = writingTool({
  name: 'undo_second_opinion',
  description: "Takes back all of a model's evidence in a job.",
  approval: 'unless_asked',
  input: z.object({ job_id: JobRef }),
  plan: JobLabel,
  output: z.object({ job: JobLabel, undone: z.number() }),
  async propose({ job_id }, context) {
    const job = JobLabel.parse(jobToChange(context, job_id));
    return { summary: `Take back all of the model's evidence for ${job.title}.`, plan: job };
  },
  async write(job, { agent: { decisions } }) {
    const statuses = (await decisions.applications(job.id)).flatMap((application) => application.statuses);
    const actionIds = statuses.flatMap(({ opinion }) => opinion?.action_id ?? []);
    for (const actionId of actionIds) await decisions.undo({ actionId });
    return { job, undone: actionIds.length };
  },
  tell: ({ job, undone }) => `I took back ${count(undone, 'piece')} of the model's evidence for ${tellJob(job)}.`,
});
