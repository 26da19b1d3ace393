/** Reads what degree a job asks for, and in what. */
import { Degree } from '../../../common/screening.ts';
import type { Token } from '../language/tokeniser.ts';
import { type DegreeName, findDegrees } from '../vocabulary/degrees.ts';
import { findSubjects, relatedTo, SUBJECTS } from '../vocabulary/subjects.ts';
import { type DegreeRequirement, type Words, written } from './requirement.ts';
import { AD_CUES, forceOf, linkBefore, type Reach, reachOf } from './wording.ts';

/** The degree is null for the bare word: "a degree in law". */
interface Asked extends Reach, Pick<DegreeName, 'subject'> {
  degree: Degree | null;
}

/** "a degree in law"; but not "a high degree of care" or "360-degree feedback" */
const BARE_DEGREE =
  /(?<!high |some |\d[- ])\bdegrees?\b(?! of)|\bmajoring\b|(?<=^(?:any )?)graduate(?= in | or |\/|$)/gi;
/** "or equivalent experience", "or an equivalent combination of education and experience" */
const OR_EXPERIENCE = /\b(?:or|lieu)\b.{0,50}\bexperience\b|\bor equivalent\W*$/i;
/** What settles "BA", "Master" or "high school" at the start of a wording: "MS in physics", "BA/BS", "high school graduate". */
const AS_A_DEGREE =
  /^(?:\W*$|\/| (?:in\b|of\b|or\b|from|required|preferred|grad|educ|equiv|pass|standard|certificate|level))/i;
/** "Must have passed", "minimum": what may stand before it. */
const LEAD_IN = /^\W*(?:(?:must|should|have|hold|an?|minimum|of|at least|completed|passed)\W+)*$/i;
/** "NEBOSH Diploma" and "IB diploma" are awards of their own. */
const NAMED_AWARD = /\b[A-Z]{2,} (?:\w+ )?$/;

/** The degrees that some words ask for, in order. */
export function degreesAskedIn(words: Words): Asked[] {
  const [text, offset] = [written(words), words.tokens[0]?.start ?? 0];
  const placed = (start: number, end: number): Reach => reachOf(words.tokens, offset + start, offset + end);
  const bare = [...text.matchAll(BARE_DEGREE)].map(({ 0: word, index }) => ({
    ...placed(index, index + word.length),
    degree: null,
    subject: null,
  }));
  const names = findDegrees(text);
  const isAbout = bare.length > 0 || names.some((name) => isSurelyADegree(name, text));
  const named = names.flatMap((name) =>
    isAbout && isWrittenAsADegree(name, text) ? { ...name, ...placed(name.start, name.end) } : [],
  );
  return [...named, ...bare].sort((a, b) => a.from - b.from);
}

function isSurelyADegree({ start, end, ambiguous }: DegreeName, text: string): boolean {
  const before = text.slice(0, start);
  if (/^diploma$/i.test(text.slice(start, end))) return !NAMED_AWARD.test(before);
  if (text.slice(start, end) === 'BE' && /[a-z]/.test(text)) return true;
  return !ambiguous || (LEAD_IN.test(before) && (AS_A_DEGREE.test(text.slice(end)) || /^associate /i.test(text)));
}

/** Even beside a degree, "be" and "as" are words, and so are "intermediate" and "graduation from". */
function isWrittenAsADegree({ start, end, ambiguous }: DegreeName, text: string): boolean {
  const name = text.slice(start, end);
  if (/^(?:intermediate|graduated? .+)$/i.test(name)) return false;
  if (/^graduation$/i.test(name)) return !text.startsWith(' from', end);
  return !ambiguous || name.length > 4 || /^[\dA-Z]/.test(name.slice(1)) || /^(?:ba|bs|ms|ma)$/i.test(name);
}

export function degreeIn(words: Words): DegreeRequirement | null {
  const asked = degreesAskedIn(words);
  if (asked.length === 0) return null;
  const items = subjectItems(words.tokens, asked);
  const known = items.map(knownSubjects);
  const unknownSubjects = items.flatMap((tokens, at) => (known[at]?.length ? [] : { text: words.text, tokens }));
  const named = items.length > 0 ? known.flat() : subjectsInNames(asked, words);
  const subjects = [...new Set(named)];
  const degree = lowestOf(asked, words, items.length > 0);
  const base = { kind: 'degree', degree } as const;
  if (degree === 'high_school')
    return { ...base, subjects: [], unknownSubjects: [], relatedSubjects: [], orExperience: false };
  const relatedSubjects = AD_CUES.occursIn('related', words.tokens) ? relatedTo(subjects) : [];
  return { ...base, subjects, unknownSubjects, relatedSubjects, orExperience: OR_EXPERIENCE.test(written(words)) };
}

/** "B.Com or M.Com" asks for commerce, but "B.Sc or B.Pharm" leaves the subject open. */
function subjectsInNames(asked: Asked[], words: Words): string[] {
  const hasOpenName = asked.some(({ degree, subject }) => !subject && (degree === 'bachelor' || degree === 'master'));
  return hasOpenName && /\bor\b|\//i.test(written(words)) ? [] : asked.flatMap(({ subject }) => subject ?? []);
}

/** "Bachelor's or master's" asks for a bachelor's, and so does a bare "degree". A bare "diploma" is a school's. */
function lowestOf(asked: Asked[], words: Words, hasSubject: boolean): Degree {
  const [only] = asked;
  if (only && asked.length === 1 && !hasSubject && words.tokens[only.from]?.word === 'diploma') return 'high_school';
  const named = new Set(asked.map(({ degree }) => degree));
  // "Degree or MBA", as against "master's degree".
  if (only?.degree === null && asked[1]?.from !== only.to) named.add('bachelor');
  return Degree.options.find((degree) => named.has(degree)) ?? 'bachelor';
}

/** What is left of a list when the degrees' own names, the school and any talk of experience instead are taken out. */
function subjectItems(tokens: Token[], asked: Asked[]): Token[][] {
  const experience = tokens.findIndex(({ word }) => word === 'experience' || word === 'combination');
  const end = experience < 0 ? tokens.length : (linkBefore(tokens, 0, experience) ?? experience);
  const items: Token[][] = [[]];
  let isOfSchool = false;
  tokens.slice(0, end).forEach((token, at) => {
    const isName = asked.some(({ from, to }) => from <= at && at < to);
    const opens = isName || token.word === 'or' || ['comma', 'slash', 'bracket', 'stop'].includes(token.before);
    if (opens) items.push([]);
    isOfSchool = token.word === 'from' || (isOfSchool && token.word !== 'in' && !isName);
    if (!isName && !isOfSchool) items.at(-1)?.push(token);
  });
  const isFaculty = (item: Token[]): boolean => /^of (?:science|arts)$/.test(item.map(({ word }) => word).join(' '));
  return items.filter((item) => !isFaculty(item) && (item.some(isTelling) || findSubjects(item).length > 0));
}

function isTelling(token: Token): boolean {
  return forceOf(token) === 'specific' && !AD_CUES.has('academic', token) && !/^\d/.test(token.word);
}

/** "Acoustic engineering" is not just any engineering. */
function knownSubjects(item: Token[]): string[] {
  const mentions = findSubjects(item);
  const isNarrowed = mentions.some(({ term, from }) => {
    const before = item[from - 1];
    return before && isTelling(before) && mentions.length === 1 && SUBJECTS.provedBy(term).length > 0;
  });
  // Nor is "safety management" just any management.
  const own = mentions.filter(
    ({ from, term }, at) => mentions[at - 1]?.to !== from || SUBJECTS.provedBy(term).length === 0,
  );
  return isNarrowed ? [] : own.map(({ term }) => term.name);
}
