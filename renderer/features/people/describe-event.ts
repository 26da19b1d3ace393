import {
  IconArrowMerge,
  IconArrowRight,
  IconArrowsSplit,
  IconFileText,
  IconFlag,
  IconMail,
  IconNote,
  IconPencil,
  IconPhone,
  IconPlus,
  IconSparkles,
  type TablerIcon,
} from '@tabler/icons-react';
import type { PersonEvent } from '../../backend/shapes.ts';
import { DECISIONS, STATUSES } from '../../ui/screening.tsx';
import { fileName } from '../../ui/wording.ts';
import { describeDecision } from '../decisions/wording.ts';

interface Description {
  icon: TablerIcon;
  title: string;
  words?: string | null;
  /** Its words can name the person, so blind mode leaves them out. */
  identifying?: boolean;
  /** It cannot be undone. */
  lasting?: boolean;
}

const LETTERS = { follow_up: 'Follow-up', invitation: 'Invitation', rejection: 'Rejection' };
const RESULTS = { sent: 'sent', saved: 'saved as a file', by_hand: 'noted' };

export function describeEvent(detail: PersonEvent['detail']): Description {
  switch (detail.kind) {
    case 'decision':
      return {
        icon: DECISIONS[detail.decision].icon,
        title: describeDecision(detail.decision, detail.stage),
        words: detail.reason,
      };
    case 'note':
      return { icon: IconNote, title: 'Note', words: detail.text };
    case 'status_corrected':
      return {
        icon: IconPencil,
        title: `“${detail.criterion}” set to ${STATUSES[detail.status].label.toLowerCase()}`,
        words: detail.note,
      };
    case 'said_on_call':
      return { icon: IconPhone, title: `Said on call about “${detail.criterion}”`, words: detail.answer };
    case 'second_opinion':
      return {
        icon: IconSparkles,
        title: `A model’s opinion on “${detail.criterion}”: ${STATUSES[detail.status].label.toLowerCase()}`,
        words: detail.reason,
        identifying: true,
      };
    case 'added_to_job':
      return { icon: IconPlus, title: 'Added to the job' };
    case 'profile_corrected':
      return {
        icon: IconPencil,
        title: 'Details corrected',
        words: Object.entries(detail.corrections)
          .map((entry) => entry.join(': ').replaceAll('_', ' '))
          .join('; '),
        identifying: true,
      };
    case 'round_entered':
      return { icon: IconFlag, title: 'Entered a round' };
    case 'logged':
      return { icon: IconPlus, title: `Application logged${detail.on ? `, from ${detail.on}` : ''}` };
    case 'moved':
      return {
        icon: IconArrowRight,
        title: `Moved to ${detail.stage.replaceAll('_', ' ')}${detail.on ? ` on ${detail.on}` : ''}`,
        words: detail.reason,
      };
    case 'followed_up':
      return {
        icon: IconMail,
        title: `${LETTERS[detail.letter.kind]} ${RESULTS[detail.result]}`,
        words: detail.letter.text,
        identifying: true,
        lasting: true,
      };
    case 'criteria_saved':
      return { icon: IconPencil, title: `Criteria saved as version ${detail.version}` };
    case 'job_changed':
      return { icon: IconPencil, title: 'Title, folders or rounds changed' };
    case 'resume_added':
      return {
        icon: IconFileText,
        title: 'Resume added',
        words: fileName(detail.file),
        identifying: true,
        lasting: true,
      };
    case 'merged':
      return { icon: IconArrowMerge, title: `Merged with ${detail.other_id}` };
    case 'parted':
      return { icon: IconArrowsSplit, title: `Parted into ${detail.from_id} and ${detail.other_id}` };
  }
}
