import { basename } from 'node:path';
import type { EventDetail } from '../../../servers/history/contract.ts';
import { LETTER_WORDS } from '../pipeline/wording.ts';
import { DECISION_WORDS, STATUS_WORDS } from '../reports/wording.ts';

function withRemark(what: string, remark: string | null): string {
  return remark ? `${what}: ${remark}` : what;
}

/** What happened, in one line. */
export function describeEvent(detail: EventDetail): string {
  switch (detail.kind) {
    case 'decision':
      return withRemark(
        `${DECISION_WORDS[detail.decision]}${detail.stage ? ` to ${detail.stage}` : ''}`,
        detail.reason,
      );
    case 'note':
      return withRemark('Note', detail.text);
    case 'status_corrected':
      return withRemark(`"${detail.criterion}" corrected to ${STATUS_WORDS[detail.status].toLowerCase()}`, detail.note);
    case 'said_on_call':
      return withRemark(`Said on a call about "${detail.criterion}"`, detail.answer);
    case 'second_opinion':
      return withRemark(`A model's opinion on "${detail.criterion}"`, STATUS_WORDS[detail.status].toLowerCase());
    case 'profile_corrected':
      return withRemark(
        'Profile corrected',
        Object.entries(detail.corrections)
          .map(([key, value]) => `${key.replaceAll('_', ' ')}: ${value}`)
          .join('; '),
      );
    case 'added_to_job':
      return 'Added to the job';
    case 'round_entered':
      return 'Entered the round';
    case 'logged':
      return `Application logged${detail.on ? `, from ${detail.on}` : ''}`;
    case 'moved':
      return withRemark(
        `Moved to ${detail.stage.replaceAll('_', ' ')}${detail.on ? ` on ${detail.on}` : ''}`,
        detail.reason,
      );
    case 'followed_up':
      if (detail.result === 'by_hand') return withRemark('Followed up', detail.letter.text);
      return `${LETTER_WORDS[detail.letter.kind]} ${detail.result === 'sent' ? 'sent' : 'saved as a file'}`;
    case 'criteria_saved':
      return `Criteria saved as version ${detail.version}`;
    case 'job_changed':
      return "The job's title, folders or rounds changed";
    case 'resume_added':
      return withRemark('Resume added', basename(detail.file));
    case 'merged':
      return `Merged with ${detail.other_id}`;
    case 'parted':
      return `Parted into ${detail.from_id} and ${detail.other_id}`;
  }
}
