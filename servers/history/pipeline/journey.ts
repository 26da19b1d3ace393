/** The way that one application has come, worked out from its events. */
import type { EventDetail } from '../contract.ts';
import { stageAfter } from './stages.ts';

export interface DatedEvent {
  round: string;
  /** The day on which it was recorded. */
  day: string;
  detail: EventDetail;
}

export interface Step {
  stage: string;
  on: string;
  reason: string | null;
}

export interface Journey {
  began: string;
  /** Oldest first. */
  earlier: Step[];
  current: Step;
  lastActivity: string;
  /** In the current stage. */
  followUps: number;
  own: boolean;
  notes: string[];
}

/** Any of these puts an application in the pipeline. */
export const TRACKING_KINDS: readonly EventDetail['kind'][] = ['logged', 'moved', 'decision', 'round_entered'];
/** These show that it is being attended to, even if it stays where it is. */
const ACTIVE_KINDS: readonly EventDetail['kind'][] = ['decision', 'said_on_call', 'followed_up'];
export const JOURNEY_KINDS = [...new Set([...TRACKING_KINDS, ...ACTIVE_KINDS]), 'note' as const];

function dayGiven(detail: EventDetail): string | null {
  return detail.kind === 'moved' ? detail.on : null;
}

/** `events` are those that stand, oldest first. `start` is the first round, from when the person was first ranked. */
export function journeyOf(start: Step, events: DatedEvent[]): Journey {
  let earlier: Step[] = [];
  let current = start;
  let lastActivity = '';
  let followUpDays: string[] = [];
  let own = false;
  const notes: string[] = [];
  for (const event of events) {
    const { detail } = event;
    const stage = stageAfter(current.stage, event);
    const reason = 'reason' in detail ? detail.reason : null;
    if (detail.kind === 'logged') {
      earlier = [];
      current = { stage, on: detail.on ?? event.day, reason };
      own = detail.own;
    } else if (stage !== current.stage) {
      earlier = [...earlier, current];
      current = { stage, on: dayGiven(detail) ?? event.day, reason };
      // A move can be entered late, and the follow-ups since its day belong to the new stage.
      followUpDays = followUpDays.filter((day) => day > current.on);
      lastActivity = followUpDays.at(-1) ?? '';
    } else if (detail.kind === 'moved') {
      current = { stage, on: detail.on ?? current.on, reason: reason ?? current.reason };
    }
    // A day that the user gave is believed over the days on which the steps before it were typed in.
    earlier = earlier.map((step) => (step.on > current.on ? { ...step, on: current.on } : step));
    if (ACTIVE_KINDS.includes(detail.kind)) lastActivity = event.day;
    if (detail.kind === 'followed_up') followUpDays.push(event.day);
    if (detail.kind === 'note') notes.push(detail.text);
  }
  const began = (earlier[0] ?? current).on;
  return {
    began,
    earlier,
    current,
    lastActivity: lastActivity > current.on ? lastActivity : current.on,
    followUps: followUpDays.length,
    own,
    notes,
  };
}
