/** A right to work counts only where the resume states it. "Nationality: Kenyan" states none. */

import type { Span } from '../../../common/document.ts';
import type { Quoted, RightToWork } from '../../../common/facts.ts';
import { overlaps, type Passage, passage, passagesOf, spanOf, split, trim, within } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { findPlaces } from '../places/find-places.ts';
import { type Label, quoteOf } from './labels.ts';
import { wordPattern } from './words.ts';

const {
  TOPIC,
  BETWEEN_CLAUSES,
  OF_OTHERS,
  OF_THE_PERSON,
  FOR_A_VISA,
  OF_NO_KIND,
  FOR_NOTHING,
  OWN_NEED,
  NO_SPONSORSHIP,
  NEEDS_SPONSORSHIP,
  CITIZEN,
  PERMANENT,
  AUTHORISED,
  HOLDS_VISA,
  NAMES_VISA,
  HEDGED,
  YES,
  SPONSORED_IN,
  BARE_CITIZEN,
  NO,
} = ENGLISH.patterns.rightToWork;

type Status = RightToWork['status'];

const LAPSED = wordPattern('lapsed');
const VISAS = (['permanent', 'visit_visa', 'student_visa', 'family_visa', 'work_visa'] as const).map((status) => ({
  status,
  pattern: wordPattern(status),
}));
/** More than a visa officer's resume has. */
const MOST_MENTIONS = 200;
const LONGEST_CLAUSE = 160;
/** A clause this short is a statement of its own, and no part of a story. */
const SHORT_CLAUSE = 50;

function visaIn(words: string): Status | undefined {
  return LAPSED.test(words) ? undefined : VISAS.find(({ pattern }) => pattern.test(words))?.status;
}

function isAboutVisas(clause: string): boolean {
  if (FOR_A_VISA.test(clause)) return true;
  const [, place = ''] = SPONSORED_IN.exec(clause) ?? [];
  return OF_NO_KIND.test(clause) && (FOR_NOTHING.test(clause) || countriesNamed(place).length > 0);
}

/** A need for sponsorship blocks, so it must be plainly stated, unless the clause `isAnswer` to that very question. */
function statusIn(clause: string, namesCountry: boolean, isAnswer = false): Status | undefined {
  if (OF_OTHERS.test(clause)) return undefined;
  const isOnVisas = isAnswer || isAboutVisas(clause);
  const needsNone = isOnVisas && NO_SPONSORSHIP.test(clause);
  const needsIt = isOnVisas && NEEDS_SPONSORSHIP.test(clause) && (isAnswer || OWN_NEED.test(clause));
  if (needsIt && !needsNone) return 'needs_sponsorship';
  if (namesCountry && CITIZEN.test(clause)) return 'citizen';
  // "Permanent resident of Madurai" gives an address.
  if (PERMANENT.test(clause) && !findPlaces(clause).some(({ kind }) => kind === 'town')) return 'permanent';
  const isShort = clause.length <= SHORT_CLAUSE;
  if (needsNone || ((isShort || namesCountry) && AUTHORISED.test(clause))) return 'authorised';
  const held = HOLDS_VISA.exec(clause) ?? (isShort ? NAMES_VISA.exec(clause) : null);
  return held && !LAPSED.test(clause) ? visaIn(held[0]) : undefined;
}

/** The right in a few words that are known to give one, such as a label's value. */
export function rightToWorkIn(words: string): RightToWork | null {
  const countries = countriesNamed(words);
  const bare = BARE_CITIZEN.test(words) ? 'citizen' : YES.test(words) ? 'authorised' : undefined;
  const status = statusIn(words, countries.length > 0, true) ?? bare ?? (NO.test(words) ? undefined : visaIn(words));
  return status ? { status, countries } : null;
}

/** An answer to "Where may you work?", in which a country's name is enough: "UK; needs sponsorship for the US". */
export function rightsTold(answer: string): RightToWork[] {
  return split(passage(answer, 0, answer.length), BETWEEN_CLAUSES).flatMap(({ text }): RightToWork | [] => {
    const [words, countries] = [text.trim(), countriesNamed(text)];
    const isBare = countries.length > 0 && !HEDGED.test(words) && !LAPSED.test(words);
    return rightToWorkIn(words) ?? (isBare ? { status: 'authorised', countries } : []);
  });
}

function lineAround(text: string, { start, end }: Span): Passage {
  const from = Math.max(text.lastIndexOf('\n', start) + 1, start - LONGEST_CLAUSE);
  const line = text.slice(from, end + LONGEST_CLAUSE).split('\n', 1)[0] ?? '';
  return { start: from, end: from + line.length, text: line };
}

/** The clause about a topic, less the details that share its line: "Born: Lagos  Citizenship: Canada  Age: 30". */
function clauseAround(text: string, topic: Span, labels: readonly Label[]): Passage | undefined {
  const clause = split(lineAround(text, topic), BETWEEN_CLAUSES).find(({ end }) => end > topic.start);
  if (!clause) return undefined;
  const starts = within(labels, clause)
    .filter(({ end }) => /^\s*:/.test(text.slice(end, end + 3)))
    .map(({ start }) => start);
  const start = starts.findLast((at) => at <= topic.start) ?? clause.start;
  const end = starts.find((at) => at >= topic.end) ?? clause.end;
  return trim(passage(text, Math.max(start, clause.start), end), /[\s,]/);
}

/** `work` is what describes the roles, in order. */
export function readRightToWork(text: string, labels: readonly Label[], work: readonly Span[]): Quoted<RightToWork>[] {
  const rights: Quoted<RightToWork>[] = [];
  const isNew = (span: Span): boolean => !rights.some((right) => overlaps([right.span], span));
  for (const topic of passagesOf(text, TOPIC).slice(0, MOST_MENTIONS)) {
    const clause = clauseAround(text, topic, labels);
    if (!clause || !isNew(topic) || (overlaps(work, topic) && !OF_THE_PERSON.test(clause.text))) continue;
    const countries = countriesNamed(clause.text);
    const status = statusIn(clause.text, countries.length > 0);
    if (status) rights.push({ status, countries, span: spanOf(clause) });
  }
  for (const label of labels.filter(({ kind }) => kind === 'visa').slice(0, MOST_MENTIONS)) {
    if (!label.standsOut || !isNew(quoteOf(label))) continue;
    const isSetOff = /[:\t–-]/.test(text.slice(label.end, label.value.start));
    const right = isSetOff && !LAPSED.test(lineAround(text, label).text) && rightToWorkIn(label.value.text);
    if (!right) continue;
    const span = quoteOf(label);
    rights.push({ status: right.status, countries: countriesNamed(text.slice(span.start, span.end)), span });
  }
  return rights.sort((a, b) => a.span.start - b.span.start);
}
