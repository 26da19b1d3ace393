import {
  IconArrowMerge,
  IconArrowRight,
  IconArrowsSplit,
  IconFileText,
  IconFlag,
  IconMail,
  IconMessage,
  IconNote,
  IconPencil,
  IconPhone,
  IconPlus,
  IconSparkles,
  type TablerIcon,
} from '@tabler/icons-react';
import type { PersonEvent } from '../../backend/shapes.ts';
import { DECISIONS } from '../../ui/screening.tsx';

const ICONS = {
  note: IconNote,
  status_corrected: IconPencil,
  said_on_call: IconPhone,
  second_opinion: IconSparkles,
  summary_saved: IconPencil,
  client_view: IconMessage,
  added_to_job: IconPlus,
  profile_corrected: IconPencil,
  round_entered: IconFlag,
  logged: IconPlus,
  moved: IconArrowRight,
  followed_up: IconMail,
  criteria_saved: IconPencil,
  job_changed: IconPencil,
  resume_added: IconFileText,
  merged: IconArrowMerge,
  parted: IconArrowsSplit,
};

export function iconOf({ detail }: PersonEvent): TablerIcon {
  return detail.kind === 'decision' ? DECISIONS[detail.decision].icon : ICONS[detail.kind];
}
