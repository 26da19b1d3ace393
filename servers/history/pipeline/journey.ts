/** The one account of where a person stands in a job: their events, in the order in which things happened. */
import {
  type Decision,
  type EventDetail,
  isFinished,
  isLost,
  type Scored,
  type Stage,
  stageIndex,
} from '../contract.ts';

export interface JobEvent {
  /** Higher for each that was recorded later. */
  action: number;
  /** The round that the person was in, or last in; for `round_entered`, the one that they entered. */
  round: string;
  /** The day on which it happened. */
  day: string;
  detail: EventDetail;
  scored: Scored | null;
  /** In a team, the member who did it. */
  by?: string;
}

/** A stay in one stage. */
export interface Step {
  stage: string;
  on: string;
  /** Why they came here, and what they scored at that moment. */
  reason: string | null;
  scored: Scored | null;
  /** The latest decision here that moved nobody. */
  mark: { decision: Decision; reason: string | null; by?: string } | null;
  /** The action that brought them here, and the member whose it was. */
  action: number;
  by?: string;
}

export interface Journey {
  began: string;
  /** Oldest first. */
  earlier: Step[];
  current: Step;
  /** The round that they are in, or were last in. Its criteria are the ones that count for them. */
  round: string;
  lastActivity: string;
  /** In the current stage. */
  followUps: number;
  own: boolean;
}

interface Start {
  rounds: readonly Stage[];
  /** The day on which they were first ranked. */
  on: string;
}

/** Any of these can move an application, and puts it in the pipeline. */
export const MOVING_KINDS: readonly EventDetail['kind'][] = ['logged', 'moved', 'decision', 'round_entered'];
/** These show that it is being attended to, even if it stays where it is. */
const ACTIVE_KINDS: readonly EventDetail['kind'][] = ['decision', 'said_on_call', 'followed_up'];

/** An application begins with its logging, whenever that was typed in. Within a day, the order of entry holds. */
function inOrderOfHappening(a: JobEvent, b: JobEvent): number {
  const dayOf = ({ detail, day }: JobEvent): string => (detail.kind === 'logged' ? '' : day);
  return dayOf(a).localeCompare(dayOf(b)) || a.action - b.action;
}

type Decided = Extract<EventDetail, { kind: 'decision' }>;

/**
 * A decision gives way to what its maker could not know: a move that was entered late, or the events of a second record
 * that has since been merged with this one.
 */
function isOverruled(start: Start, current: Step, action: number, { stage, from }: Decided): boolean {
  const isBeyond = (other = current.stage): boolean =>
    !isLost(current.stage) && stageIndex(start, current.stage) > stageIndex(start, other);
  const wasEnteredLate = current.action > action;
  return wasEnteredLate ? isFinished(current.stage) || isBeyond(stage) : isBeyond(stage ?? from);
}

/** Where an event leaves an application, or null if it has no say in that. */
function stageAfter(start: Start, current: Step, { action, round, detail }: JobEvent): string | null {
  if (detail.kind === 'logged' || detail.kind === 'moved') return detail.stage;
  if (detail.kind === 'round_entered') return round;
  if (detail.kind !== 'decision' || isOverruled(start, current, action, detail)) return null;
  if (detail.decision === 'reject') return 'rejected';
  return detail.stage ?? (current.stage === 'rejected' ? round : current.stage);
}

function markOf({ detail, by }: JobEvent): Step['mark'] {
  if (detail.kind !== 'decision' || detail.decision === 'reject' || detail.stage) return null;
  return { decision: detail.decision, reason: detail.reason, by };
}

function reasonOf(event: JobEvent): string | null {
  return 'reason' in event.detail && !markOf(event) ? event.detail.reason : null;
}

/** A later word on the stage that they are in already: a mark, or a better day or reason for the move. */
function amended(step: Step, event: JobEvent): Step {
  if (event.action < step.action) return { ...step, reason: step.reason ?? reasonOf(event) };
  const isDated = event.detail.kind === 'moved' && event.detail.on !== null;
  return {
    ...step,
    on: isDated ? event.day : step.on,
    reason: reasonOf(event) ?? step.reason,
    mark: markOf(event) ?? step.mark,
  };
}

/** `events` are those that stand, in any order. */
export function journeyOf(start: Start, events: readonly JobEvent[]): Journey {
  const first = start.rounds[0]?.id ?? '';
  let earlier: Step[] = [];
  let current: Step = { stage: first, on: start.on, reason: null, scored: null, mark: null, action: 0 };
  let sinceMove: JobEvent[] = [];
  for (const event of events.toSorted(inOrderOfHappening)) {
    const { action, day: on, detail, scored, by } = event;
    const stage = stageAfter(start, current, event);
    if (stage !== null && (stage !== current.stage || detail.kind === 'logged')) {
      // Only the first step can be dated after the next: it is the day of a ranking, or of typing the application in.
      const ended = current.on > on ? { ...current, on } : current;
      earlier = detail.kind === 'logged' ? [] : [...earlier, ended];
      current = { stage, on, reason: reasonOf(event), scored, mark: markOf(event), action, by };
      sinceMove = [];
    } else {
      if (stage !== null) current = amended(current, event);
      sinceMove.push(event);
    }
  }
  const activeDays = sinceMove.filter(({ detail }) => ACTIVE_KINDS.includes(detail.kind)).map(({ day }) => day);
  const isRound = ({ stage }: Step): boolean => start.rounds.some(({ id }) => id === stage);
  return {
    began: (earlier[0] ?? current).on,
    earlier,
    current,
    round: [...earlier, current].findLast(isRound)?.stage ?? first,
    lastActivity: [current.on, ...activeDays].sort().at(-1) ?? current.on,
    followUps: sinceMove.filter(({ detail }) => detail.kind === 'followed_up').length,
    own: events.some(({ detail }) => detail.kind === 'logged' && detail.own),
  };
}
