import { basename } from 'node:path';
import type { Decision, EventDetail } from '../../../servers/history/contract.ts';
import { LETTER_WORDS } from '../pipeline/wording.ts';
import { STATUS_WORDS } from '../reports/wording.ts';

/** An event in words, for every face. */
export interface EventWording {
  title: string;
  /** What was typed or chosen with it. */
  remark?: string | null;
  /** A letter or a model's reasoning, which is too long for a line. */
  passage?: string | null;
  /** The remark or the passage can name the candidate, so blind mode leaves it out. */
  identifying?: boolean;
}

const DECIDED: Record<Decision, string> = { advance: 'Advanced', maybe: 'Marked maybe', reject: 'Rejected' };

function titleOfDecision(decision: Decision, stage: string | undefined): string {
  return stage === 'Hired' ? stage : `${DECIDED[decision]}${stage ? ` to ${stage}` : ''}`;
}

export function wordingOf(detail: EventDetail): EventWording {
  switch (detail.kind) {
    case 'decision':
      return { title: titleOfDecision(detail.decision, detail.stage), remark: detail.reason };
    case 'note':
      return { title: 'Note', remark: detail.text, identifying: true };
    case 'status_corrected':
      return {
        title: `“${detail.criterion}” set to ${STATUS_WORDS[detail.status].toLowerCase()}`,
        remark: detail.note,
        identifying: true,
      };
    case 'said_on_call':
      return { title: `Said on call about “${detail.criterion}”`, remark: detail.answer, identifying: true };
    case 'second_opinion': {
      const title = `A model’s opinion on “${detail.criterion}”: ${STATUS_WORDS[detail.status].toLowerCase()}`;
      return { title, passage: detail.reason, identifying: true };
    }
    case 'summary_saved': {
      const title = `Summary for the client ${detail.text === null ? 'reset' : 'saved'}`;
      return { title, passage: detail.text, identifying: true };
    }
    case 'client_view': {
      const title = detail.choice ? `The client said ${detail.choice}` : 'The client commented';
      return { title, remark: detail.comment, identifying: true };
    }
    case 'profile_corrected': {
      const remark = Object.entries(detail.corrections)
        .map(([key, value]) => `${key.replaceAll('_', ' ')}: ${value}`)
        .join('; ');
      return { title: 'Details corrected', remark, identifying: true };
    }
    case 'added_to_job':
      return { title: 'Added to the job' };
    case 'round_entered':
      return { title: 'Entered a round' };
    case 'logged':
      return { title: `Application logged${detail.on ? `, from ${detail.on}` : ''}` };
    case 'moved': {
      const title = `Moved to ${detail.stage.replaceAll('_', ' ')}${detail.on ? ` on ${detail.on}` : ''}`;
      return { title, remark: detail.reason };
    }
    case 'followed_up': {
      const { letter, result } = detail;
      if (result === 'by_hand') return { title: 'Followed up', remark: letter.text, identifying: true };
      const title = `${LETTER_WORDS[letter.kind]} ${result === 'sent' ? 'sent' : 'saved as a file'}`;
      return { title, passage: letter.text, identifying: true };
    }
    case 'criteria_saved':
      return { title: `Criteria saved as version ${detail.version}` };
    case 'job_changed':
      return { title: 'Title, folders or rounds changed' };
    case 'resume_added':
      return { title: 'Resume added', remark: basename(detail.file), identifying: true };
    case 'merged':
      return { title: `Merged with ${detail.other_id}` };
    case 'parted':
      return { title: `Parted into ${detail.from_id} and ${detail.other_id}` };
  }
}

export function withWording<Event extends { detail: EventDetail }>(event: Event): Event & { wording: EventWording } {
  return { ...event, wording: wordingOf(event.detail) };
}

/** What happened, in one line. */
export function describeEvent(detail: EventDetail): string {
  const { title, remark } = wordingOf(detail);
  return remark ? `${title}: ${remark}` : title;
}
