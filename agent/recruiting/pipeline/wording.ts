/** The pipeline in sentences, for the command line and the assistant. */

import { oneLine } from '../../../common/text.ts';
import type {
  Approval,
  Change,
  LetterKind,
  PipelineSummary,
  Receipt,
  Statistics,
  Tracked,
} from '../../../servers/history/contract.ts';
import { count } from '../reports/wording.ts';

export const LETTER_WORDS: Record<LetterKind, string> = {
  follow_up: 'Follow-up',
  invitation: 'Invitation',
  rejection: 'Rejection',
};

const DELIVERY_WORDS: Record<Approval['delivery'], string> = {
  smtp: 'Approving sends this e-mail.',
  file: 'Approving saves this as an .eml file and marks the application as followed up. Nothing is sent.',
  by_hand: 'Approving marks the application as followed up. Nothing is sent.',
};

export function labelOf({ name, job_title, company, sample }: Tracked): string {
  return oneLine(`${name ?? 'No name'}, ${job_title}${company ? ` at ${company}` : ''}${sample ? ', sample' : ''}`);
}

export function describeChange({ application, action_id, overtaken }: Change): string {
  if (overtaken) {
    const { id, stage_name, since } = application;
    return `The move is recorded. ${id} (${labelOf(application)}) stays at ${stage_name}, which came later, on ${since}.`;
  }
  return `${application.id} (${labelOf(application)}) ${action_id ? 'is now' : 'was already'} at ${application.stage_name}.`;
}

export function describeSummary({ total, open, stale, sample }: PipelineSummary): string {
  if (total === 0) return 'The pipeline is empty. Decide on somebody in a job, or log an application.';
  const invented = sample > 0 ? ` ${count(sample, 'is', 'are')} from the sample.` : '';
  return `${count(total, 'application')}: ${open} open, ${stale} of them stale.${invented}`;
}

/** Each figure with the count behind it. */
export function describeStatistics(statistics: Statistics): string {
  const { total, sample, funnel, time_in_stage, score_by_outcome, time_to_rejection, go_rejected } = statistics;
  if (total === 0) return 'There are no applications to count.';
  const basis = (amount: number): string => `(${count(amount, 'application')})`;
  const median = ({ median_days, count: amount }: Statistics['time_to_rejection']): string =>
    median_days === null ? 'none yet' : `${count(median_days, 'day')} ${basis(amount)}`;
  const share = go_rejected.share === null ? 'none yet' : `${Math.round(100 * go_rejected.share)}%`;
  return [
    `${count(total, 'application')}${sample > 0 ? `, ${sample} from the sample` : ''}`,
    '\nReached',
    ...funnel.map((step) => `- ${step.stage}: ${step.count}`),
    '\nMedian time in each stage',
    ...time_in_stage.map((stay) => `- ${stay.stage}: ${median(stay)}`),
    '\nAverage score by outcome',
    ...score_by_outcome.map(({ outcome, average_score, count: amount }) =>
      average_score === null ? `- ${outcome}: none yet` : `- ${outcome}: ${average_score.toFixed(1)} ${basis(amount)}`,
    ),
    `\nMedian time to rejection: ${median(time_to_rejection)}`,
    `Rated Go, then rejected: ${share} (${go_rejected.rejected} of ${go_rejected.count})`,
  ].join('\n');
}

/** All that a person must see before approving. */
export function describeApproval({ id, kind, from, to, subject, text, delivery, state, problem }: Approval): string {
  const consequence =
    state === 'granted'
      ? 'This was approved before and may have gone out. It can only be dismissed.'
      : DELIVERY_WORDS[delivery];
  const headers = [
    `${LETTER_WORDS[kind]} ${id}`,
    from && `From: ${from}`,
    `To: ${to}`,
    subject && `Subject: ${subject}`,
  ];
  return [headers.filter(Boolean).join('\n'), text, problem, consequence].filter(Boolean).join('\n\n');
}

export function describeReceipt({ result, file }: Receipt): string {
  if (result === 'saved') return `Saved as ${file}. Nothing was sent.`;
  return result === 'sent' ? 'Sent: the mail server accepted it.' : 'Marked as followed up.';
}
