/** Reads "ACCA, or working towards it" and "pursuing a degree", which somebody meets who has begun and not finished. */
import { degreesAskedIn } from './degree.ts';
import type { Words } from './requirement.ts';
import { AD_CUES, forceOf } from './wording.ts';
import { credentialsIn } from './work.ts';

/** What may stand around the wording: "or be actively working towards it". */
const ASIDES = new Set(['it', 'actively', 'currently', 'presently', 'completing', 'achieving', 'qualification']);

interface UnderWay {
  /** The words without that wording. */
  named: Words;
  /** The first of those, where they ask for something that must be finished: "a degree" in "a degree, and studying for ACCA". */
  finished: Words | null;
}

const namesQualification = (words: Words): boolean => degreesAskedIn(words).length + credentialsIn(words).length > 0;

/** Null when the words do not allow for being under way. */
export function underWayIn(words: Words): UnderWay | null {
  const { text, tokens } = words;
  const at = tokens.findIndex((_, place) => AD_CUES.lengthAt('underWay', tokens, place) > 0);
  if (at < 0) return null;
  const end = at + AD_CUES.lengthAt('underWay', tokens, at);
  const says = tokens.map((token) => forceOf(token) !== 'none' && !ASIDES.has(token.word));
  const named = { from: says.slice(0, at).lastIndexOf(true) + 1, to: says.indexOf(true, end) };
  const isChoice = tokens.slice(named.from, named.to < 0 ? undefined : named.to).some(({ word }) => word === 'or');
  // "Studying market trends" and "working towards targets" are work.
  if (!namesQualification(words) && !(isChoice && named.to < 0)) return null;
  const kept = named.to < 0 ? tokens.slice(0, named.from) : tokens.toSpliced(at, end - at);
  const before = { text, tokens: tokens.slice(0, named.from) };
  const finished = named.to >= 0 && !isChoice && namesQualification(before) ? before : null;
  return kept.length > 0 ? { named: { text, tokens: kept }, finished } : null;
}
