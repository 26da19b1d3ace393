/** What every proof is made of: a quote of the resume, and reasons. */

import type { Span } from '../../../common/document.ts';
import type { Via } from '../../../common/screening.ts';
import { isHeading, passagesOf } from '../index/packed.ts';
import type { Passage } from '../index/passages.ts';
import type { Resume } from '../score/assessment.ts';
import type { Career } from './career.ts';

export interface Proof {
  via: Via | null;
  span: Span | null;
  reasons: string[];
}

/** A resume with its passages, as they were packed. */
export interface Source extends Resume {
  passages: Passage[];
  career: Career;
}

/** A longer sentence is quoted only where it matters. */
const LONGEST_QUOTE = 260;
const MOST_FURTHER_QUOTES = 3;

/** The passage's whole sentence where that is short enough; for a title, the role's whole heading. */
export function spanOf(index: number, { passages, profile, packed }: Source): Span | null {
  const passage = passages[index];
  if (!passage) return null;
  const whole = isHeading(passagesOf(packed)[index] ?? 0)
    ? profile.roles[passage.role]?.heading
    : profile.sentences[passage.sentence];
  // A quote shows no contact details or other personal matter.
  const isFit =
    whole &&
    whole.end - whole.start <= LONGEST_QUOTE &&
    !profile.personal.some(({ start, end }) => start < whole.end && end > whole.start);
  return isFit ? whole : { start: passage.start, end: passage.end };
}

/** The first proof's quote leads; the others' are given among the reasons. */
export function joined(proofs: Proof[], { text }: Source): Proof {
  const lead = proofs.find(({ span }) => span !== null) ?? proofs.find(({ via }) => via !== null);
  const further = proofs.flatMap(({ span }) =>
    span && span.start !== lead?.span?.start ? text.slice(span.start, span.end) : [],
  );
  const quotes = [...new Set(further)]
    .slice(0, MOST_FURTHER_QUOTES)
    .map((quote) => `Also: “${quote.replace(/\s+/g, ' ')}”`);
  return {
    via: lead?.via ?? null,
    span: lead?.span ?? null,
    reasons: [...new Set(proofs.flatMap(({ reasons }) => reasons)), ...quotes],
  };
}
