/** The honesty guard: holds each claim of a note against the resume, whoever wrote the note. */
import { UserError } from '../../../common/errors.ts';
import type { Token } from '../../matching/language/tokeniser.ts';
import { squeeze } from '../../matching/language/writing.ts';
import { type ClaimContext, unsupportedIn } from './checks.ts';
import { claimsIn, cutAt, NOTE_CUES } from './claims.ts';
import { latestPost } from './compose.ts';
import { falseDenialsIn } from './denials.ts';
import { isGap, type Pitch, type Point, pointsOf, quoteOf } from './pitch.ts';
import { inWrongPost } from './posts.ts';
import { resumeFactsOf } from './resume-facts.ts';

export interface Objection {
  /** The note's own words. */
  sentence: string;
  reason: string;
}

export const LONGEST_NOTE = 10_000;

const GAPS_LINE = /^[ \t*_#-]*gaps[*_]*:/im;
/** "Gaps: none" */
const NO_GAPS = /^\W*gaps\W+(?:none|nothing|n\/a|no\W*$)/i;
/** "Harrow & Pike Logistics" */
const NAME = /\p{Lu}\p{L}{2,}(?: (?:& )?\p{Lu}\p{L}+)*/gu;
/** Before and after words that stand by themselves: as a sentence, an item of a list, or a quote after a colon. */
const APART = { before: '(?<=(?:^|[.:;•*–-] )["“]?)', after: '(?=["”]?(?:$|[.:;]| \\())' };

/** A pattern's source for these words, however they are spaced or wrapped. */
function literally(words: string): string {
  return squeeze(words)
    .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    .replaceAll(' ', '\\s+');
}

/** What is left keeps its place, and does not join up across the blank. */
function without(text: string, sources: string[]): string {
  return sources.reduce(
    (rest, source) => rest.replace(new RegExp(source, 'gim'), (found) => ';'.padEnd(found.length)),
    text,
  );
}

/** What the ad may call its employer, whose name is not always found: any name in it that no criterion has. */
function employerIn({ adText, company, brief, vocabulary }: Pitch): string {
  const asked = brief.criteria.map(({ text }) => text).join('\n');
  const names = (adText.match(NAME) ?? []).filter((name) => !asked.includes(name) && !vocabulary.termFor(name));
  const longestFirst = [...new Set([company ?? [], names].flat())].sort((a, b) => b.length - a.length);
  return `(?:${[...longestFirst.map(literally), '(?!)'].join('|')})(?!\\w)`;
}

/** Patterns for what needs no check: the resume's own sentences, criteria that are met, and the job's name. */
function givenIn(note: string, pitch: Pitch, points: Point[]): string[] {
  const { brief, resume } = pitch;
  const met = points.filter(({ evidence }) => evidence.status === 'met');
  const flat = squeeze(note).toLowerCase();
  const sentences = [
    brief.ad.authorisation,
    latestPost(pitch),
    ...met.flatMap((point) => [point.criterion.text, quoteOf(point, resume)]),
    ...resume.profile.sentences.map(({ start, end }) => resume.text.slice(start, end)),
  ].flatMap((words) => (words && flat.includes(squeeze(words).toLowerCase()) ? [words] : []));
  const employer = employerIn(pitch);
  return [
    ...sentences
      .sort((a, b) => b.length - a.length)
      .map((words) => `${APART.before}${literally(words)}(?:(?<=[.!?])|${APART.after})`),
    // "for the ICU Nurse role at Juniper Falls", "to join Juniper Falls"
    `\\b(?:for|to|fits?|suits?|about|regarding|interest(?:ed)?\\s+in)\\s+(?:the|your|this)\\s+(?:${literally(brief.title)}\\s*)?(?:role|position|post|job|opening|vacancy)(?:\\s+(?:at|with)\\s+${employer})?`,
    `\\b(?:join|joining|to)\\s+${employer}`,
  ];
}

function listOf(phrases: string[], type: Intl.ListFormatType = 'disjunction'): string {
  return new Intl.ListFormat('en', { type }).format(phrases.map((phrase) => `“${phrase}”`));
}

function reasonAgainst(
  sentence: Token[],
  isAmongGaps: boolean,
  missing: Point[],
  context: ClaimContext,
): string | null {
  const claims = claimsIn(sentence, isAmongGaps);
  const claimsAll =
    NO_GAPS.test(context.written(sentence)) || claims.some((claim) => NOTE_CUES.occursIn('everything', claim));
  const phrases =
    claimsAll && missing.length > 0
      ? missing.map(({ criterion }) => criterion.text)
      : claims.flatMap((claim) => unsupportedIn(claim, context)).map(context.written);
  if (phrases.length > 0) return `The resume does not show ${listOf([...new Set(phrases)])}.`;
  const misplaced = inWrongPost(claims, context).map((token) => context.written([token]));
  return misplaced.length > 0 ? `The resume does not show ${listOf([...new Set(misplaced)])} in that post.` : null;
}

/** The user may know better than the resume: what they marked as lacking may be called so. */
function reasonAgainstDenial(
  sentence: Token[],
  isAmongGaps: boolean,
  points: Point[],
  context: ClaimContext,
): string | null {
  const corrected = points
    .filter((point) => isGap(point) && point.evidence.via === 'user')
    .map(({ criterion }) => context.vocabulary.tokeniser.keysOf(criterion.text));
  const phrases = falseDenialsIn(sentence, isAmongGaps, context)
    .filter((denied) => !corrected.some((keys) => denied.every(({ key }) => keys.includes(key))))
    .map(context.written);
  return phrases.length > 0 ? `The resume does show ${listOf([...new Set(phrases)], 'conjunction')}.` : null;
}

/** Empty when the resume bears out all that the note claims. */
export function objectionsTo(typed: string, pitch: Pitch): Objection[] {
  if (typed.trim() === '') throw new UserError('INVALID_ARGUMENT', 'The note is empty. Write it first.');
  if (typed.length > LONGEST_NOTE) {
    throw new UserError('INVALID_ARGUMENT', `Keep the note to ${LONGEST_NOTE.toLocaleString('en')} characters.`);
  }
  const note = typed.normalize().replace(/\r\n?/g, '\n');
  const { vocabulary } = pitch;
  const points = pointsOf(pitch);
  const missing = points.filter((point) => isGap(point) && point.criterion.priority === 'must');
  const context: ClaimContext = {
    facts: resumeFactsOf(pitch),
    vocabulary,
    wanted: new Set(points.flatMap(({ criterion }) => vocabulary.tokeniser.keysOf(criterion.text))),
    text: note,
    written: (tokens) => squeeze(note.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0)),
  };

  const gapsStart = GAPS_LINE.exec(note)?.index ?? note.length;
  const gapsEnd = `${note}\n\n`.indexOf('\n\n', gapsStart);
  const admitted = points.filter(isGap).map(({ criterion }) => literally(criterion.text));
  const gaps = without(note.slice(gapsStart, gapsEnd), admitted);
  const text = without(note.slice(0, gapsStart) + gaps + note.slice(gapsEnd), givenIn(note, pitch, points));

  const opensSentence = ({ before, start }: Token): boolean => before === 'stop' || start === gapsStart;
  const objectionsIn = (
    words: string,
    against: (sentence: Token[], isAmongGaps: boolean) => string | null,
  ): Objection[] =>
    cutAt(vocabulary.tokeniser.tokenise(words), opensSentence).flatMap((sentence) => {
      const reason = against(
        sentence,
        sentence.some(({ start }) => start >= gapsStart && start < gapsEnd),
      );
      return reason ? [{ sentence: context.written(sentence), reason }] : [];
    });
  // A criterion that is met needs no check as a claim, but among the gaps it is a denial.
  const withGaps = text.slice(0, gapsStart) + gaps + text.slice(gapsEnd);
  return [
    ...objectionsIn(text, (sentence, isAmongGaps) => reasonAgainst(sentence, isAmongGaps, missing, context)),
    ...objectionsIn(withGaps, (sentence, isAmongGaps) => reasonAgainstDenial(sentence, isAmongGaps, points, context)),
  ];
}

export function describeObjections(objections: Objection[]): string {
  if (objections.length === 0) return 'The resume bears out every claim that was found in the note.';
  const lines = objections.map(({ sentence, reason }) => `- ${sentence}\n  ${reason}`);
  return ['The note is blocked. Reword or remove:', ...lines].join('\n');
}
