import type { Criterion } from '../../../common/screening.ts';
import type { Brief, Evidence, Extras, Resume } from '../../matching/score/assessment.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';

/** `client` speaks of the person; `cover` speaks as them. */
export const VOICES = ['client', 'cover'] as const;
export type Voice = (typeof VOICES)[number];

/** One person and one job: all that a note is written from, and checked against. */
export interface Pitch {
  brief: Brief;
  adText: string;
  company: string | null;
  resume: Resume;
  extras: Extras;
  vocabulary: Vocabulary;
}

export interface Point {
  criterion: Criterion;
  evidence: Evidence;
}

/** What the resume shows of each criterion, the weightiest first. */
export function pointsOf({ brief, resume, extras, vocabulary }: Pitch): Point[] {
  const { evidence } = createScorer(brief, vocabulary).explain(resume, extras);
  return brief.criteria
    .flatMap((criterion, at) => (evidence[at] ? [{ criterion, evidence: evidence[at] }] : []))
    .sort((a, b) => b.evidence.outOf - a.evidence.outOf);
}

/** Not being among those whom the ad turns away is nothing to offer. */
export function isStrength({ criterion, evidence }: Point): boolean {
  return criterion.kind !== 'exclusion' && evidence.status === 'met';
}

/** A duty is what the job will bring, so only a must-have or a nice-to-have can be missing. */
export function isGap({ criterion, evidence }: Point): boolean {
  return criterion.priority !== 'duty' && evidence.status !== 'met';
}

/** A point's quote on one line, unless it would bring personal details into the note. */
export function quoteOf({ evidence: { span } }: Point, { text, profile }: Resume): string | null {
  if (!span || profile.personal.some(({ start, end }) => start < span.end && span.start < end)) return null;
  return text.slice(span.start, span.end).replace(/\s+/g, ' ').trim();
}
