/** How the concepts of screening are worded and drawn, the same on every screen. */
import {
  IconArrowRight,
  IconCheck,
  IconCircleCheckFilled,
  IconCircleDashed,
  IconCircleX,
  IconDoorExit,
  IconMailForward,
  IconPercentage50,
  IconQuestionMark,
  IconX,
  type TablerIcon,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { PROVISIONAL_FLAG } from '../../common/list/row.ts';
import type {
  Candidate,
  Criterion,
  Decision,
  Priority,
  Review,
  Standing,
  Status,
  TableRow,
  Verdict,
} from '../backend/shapes.ts';
import { Tag, type Tone } from './tones.tsx';
import styles from './ui.module.css';
import { fileName } from './wording.ts';

export const STATUSES: Record<Status, { label: string; tone: Tone; icon: TablerIcon }> = {
  met: { label: 'Met', tone: 'good', icon: IconCircleCheckFilled },
  partial: { label: 'Partly met', tone: 'warn', icon: IconPercentage50 },
  not_stated: { label: 'Not stated', tone: 'plain', icon: IconCircleDashed },
  contradicted: { label: 'Not met', tone: 'bad', icon: IconCircleX },
};

export const VERDICTS: Record<Verdict, { label: string; tone: Tone }> = {
  go: { label: 'Go', tone: 'good' },
  maybe: { label: 'Maybe', tone: 'warn' },
  no_go: { label: 'No go', tone: 'plain' },
};

export const DECISIONS: Record<Decision, { verb: string; done: string; key: string; tone: Tone; icon: TablerIcon }> = {
  advance: { verb: 'Advance', done: 'Advanced', key: 'a', tone: 'accent', icon: IconArrowRight },
  maybe: { verb: 'Maybe', done: 'Marked maybe', key: 'm', tone: 'plain', icon: IconQuestionMark },
  reject: { verb: 'Reject', done: 'Rejected', key: 'r', tone: 'bad', icon: IconX },
};

export const PRIORITIES: { priority: Priority; label: string; heading: string }[] = [
  { priority: 'must', label: 'Must', heading: 'Must-haves' },
  { priority: 'nice', label: 'Nice', heading: 'Nice to have' },
  { priority: 'duty', label: 'Duty', heading: 'Duties' },
];

/** Criteria under their headings, must-haves first. */
export function byPriority(all: Criterion[]): { heading: string; criteria: Criterion[] }[] {
  return PRIORITIES.map(({ priority, heading }) => ({
    heading,
    criteria: all.filter((criterion) => criterion.priority === priority),
  })).filter(({ criteria }) => criteria.length > 0);
}

export const DEGREES: { value: NonNullable<Review['degree']>; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'high_school', label: 'High school' },
  { value: 'associate', label: 'Diploma or associate' },
  { value: 'bachelor', label: 'Bachelor’s' },
  { value: 'master', label: 'Master’s' },
  { value: 'doctorate', label: 'Doctorate' },
];

/** A resume that gives no name goes by its file's. In blind mode there is neither. */
export function labelOf({ id, name, file }: Pick<TableRow, 'id' | 'name' | 'file'>): string {
  return name ?? (file ? fileName(file) : `Candidate ${id}`);
}

export function labelOfCandidate({ id, name, documents }: Candidate): string {
  return labelOf({ id, name, file: documents[0]?.file ?? '' });
}

/** How many people a saved ranking holds. */
export function sizeOf({ counts }: { counts: Record<Verdict, number> }): number {
  return counts.go + counts.maybe + counts.no_go;
}

export function StatusMark({ status }: { status: Status }): ReactNode {
  const { label, tone, icon: Icon } = STATUSES[status];
  return <Icon size={16} className={styles.mark} data-tone={tone} role="img" aria-label={label} />;
}

type Scored = Pick<TableRow, 'score' | 'verdict'> & Partial<Pick<TableRow, 'provisional'>>;

export function Score({ score, verdict, provisional }: Scored): ReactNode {
  const { label, tone } = VERDICTS[verdict];
  return (
    <span className={styles.score}>
      <b className={provisional ? 'quiet' : undefined} title={provisional ? PROVISIONAL_FLAG : undefined}>
        {provisional ? `≈${Math.floor(score)}` : score.toFixed(1)}
      </b>
      <Tag tone={tone}>{label}</Tag>
    </span>
  );
}

const OUTCOMES: Record<string, { tone: Tone; icon: TablerIcon }> = {
  offer: { tone: 'accent', icon: IconMailForward },
  hired: { tone: 'good', icon: IconCheck },
  rejected: DECISIONS.reject,
  withdrawn: { tone: 'plain', icon: IconDoorExit },
  ghosted: { tone: 'plain', icon: IconDoorExit },
};

/** In a team, who decided. There is room for a first name. */
function By({ by }: Pick<Standing, 'by'>): ReactNode {
  if (!by) return null;
  return (
    <span className={`${styles.by} one-line`} title={`By ${by}`}>
      {` · ${by.split(' ')[0]}`}
    </span>
  );
}

/** A person's stage, and any mark that they have in it. */
export function StandingTags({ stage, stage_name, finished, decision, by }: Standing): ReactNode {
  const outcome = OUTCOMES[stage];
  const mark = finished ? null : decision;
  const mover = !mark && <By by={by} />;
  return (
    <>
      {outcome ? (
        <Tag tone={outcome.tone} icon={outcome.icon}>
          {stage_name}
          {mover}
        </Tag>
      ) : (
        <span className={`${styles.round} one-line`}>
          {stage_name}
          {mover}
        </span>
      )}
      {mark && <DecisionTag decision={mark} by={by} />}
    </>
  );
}

export function DecisionTag({ decision, by }: { decision: Decision; by?: string }): ReactNode {
  const { done, tone, icon } = DECISIONS[decision];
  return (
    <Tag tone={tone} icon={icon}>
      {done}
      <By by={by} />
    </Tag>
  );
}
