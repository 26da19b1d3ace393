/** The kinds of thing that a clause can claim, each held against the resume. */

import verbsFile from '../../../data/job/verbs.txt?raw';
import courtesyFile from '../../../data/pitch/courtesy.txt?raw';
import deedsFile from '../../../data/pitch/deeds.txt?raw';
import standingFile from '../../../data/pitch/standing.txt?raw';
import { Stance } from '../../matching/index/packed.ts';
import { RESUME_CUES, stancesOf } from '../../matching/index/stance.ts';
import { ENGLISH } from '../../matching/language/english.ts';
import { linesOf } from '../../matching/language/lines.ts';
import type { Token } from '../../matching/language/tokeniser.ts';
import { wordList } from '../../matching/language/word-list.ts';
import { degreesAskedIn } from '../../matching/requirement/degree.ts';
import { numberOf, tenuresIn } from '../../matching/requirement/durations.ts';
import { kindOf } from '../../matching/requirement/kind.ts';
import { forceOf, type Reach, wordsLike } from '../../matching/requirement/wording.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { cutAt, NOTE_CUES, YEAR } from './claims.ts';
import { ANY_WORK, type ResumeFacts } from './resume-facts.ts';

export interface ClaimContext {
  facts: ResumeFacts;
  vocabulary: Vocabulary;
  /** The keys of the words of the job's criteria, which are what a note is most tempted to claim. */
  wanted: ReadonlySet<number>;
  /** The note that the tokens are of. */
  text: string;
  /** Some tokens as the note writes them. */
  written(tokens: Token[]): string;
}

/** Some words of a clause, and whether the resume bears them out. */
export interface CheckedWords {
  tokens: Token[];
  isSupported: boolean;
}

/** `open` is what no earlier check has spoken for. */
type Check = (open: Token[], clause: Token[], context: ClaimContext) => CheckedWords[];

const stemOf = ENGLISH.stem;
const COURTESY = new Set(linesOf(courtesyFile).flatMap((line) => line.split(' ').map(stemOf)));
const LANGUAGES = wordList(ENGLISH.lists.languages);
const STANDING = linesOf(standingFile).map((line) => new Set(line.split(' ')));
const VERBS = new Set([...wordList(verbsFile)].map(stemOf));
const [MODEST = [], ...DEEDS] = linesOf(deedsFile).map((line) => line.split(' ').map(stemOf));
/** "Thoughtful", "sensible", "ambitious": an opinion, which no resume can bear out or deny. */
const ADJECTIVE = /...(?:ful|[ai]ble|ous|ive|less|ward|istic|ulate|minded)$/;
/** How far a figure or a word of standing may be from the thing that it is about. */
const NEARBY = 4;
/** "Almost seven years" may be this much less. */
const ROUNDING_YEARS = 0.75;
const NUMBER = /^\d/;
const NUMERAL = /^(?:i{1,3}|iv|v)$/;

/** "Fluent in Spanish and Italian" stays whole, since the level is claimed of both. */
function itemsOf(tokens: Token[]): Token[][] {
  const isLanguage = (at: number): boolean => LANGUAGES.has(tokens[at]?.word ?? '');
  return cutAt(tokens, ({ before, word }, at) =>
    word === 'and' || word === 'with' ? !isLanguage(at + 1) : before === 'comma' && !isLanguage(at),
  );
}

function isTelling(token: Token): boolean {
  return forceOf(token) === 'specific' && !COURTESY.has(token.stem);
}

function isMet(tokens: Token[], requirement: string, { facts }: ClaimContext): CheckedWords {
  return { tokens, isSupported: facts.statusOf(requirement) === 'met' };
}

/** "Fluent in Italian", "authorised to work in Canada" */
const circumstances: Check = (open, _, context) =>
  itemsOf(open).flatMap((item) => {
    const kind = kindOf(context.written(item));
    // The resume itself shows the English.
    const isAsked = kind === 'authorisation' || (kind === 'language' && !item.some(({ word }) => word === 'english'));
    return isAsked ? [isMet(item, context.written(item), context)] : [];
  });

/** "A master's degree in finance" */
const degrees: Check = (open, _, context) =>
  cutAt(open, (token) => token.before === 'comma' || NOTE_CUES.has('after_degree', token)).flatMap((item) => {
    const [first] = degreesAskedIn({ text: context.text, tokens: item });
    const tokens = item.slice(first?.from);
    const requirement = context.written(tokens);
    if (!first || kindOf(requirement) !== 'degree') return [];
    // An associate's is a degree too, though no job means one by the word.
    const [only, other] = tokens;
    const isNamedSo =
      only?.word === 'degree' && !other && isSaidAlike(only, item, ({ word }) => word === 'degree', context);
    return [isNamedSo ? { tokens, isSupported: true } : isMet(tokens, requirement, context)];
  });

function spansOfYears(item: Token[]): (Reach & { years: number })[] {
  const decades = item.flatMap(({ word }, at) => {
    if (word === 'decade') return [{ years: 10, from: at, to: at + 1 }];
    return word === 'decades' ? [{ years: 20, from: at - Number(at > 0), to: at + 1 }] : [];
  });
  return [...tenuresIn(item), ...decades];
}

/** "Six years of payroll at Harlow" must be true of the payroll, and of Harlow. */
const years: Check = (open, _, { facts, vocabulary, written }) =>
  cutAt(open, ({ before, word }) => before === 'comma' || word === 'and').flatMap((item) =>
    spansOfYears(item).map(({ years: stated, from, to }) => {
      const isRough = NOTE_CUES.occursIn('roughly', item.slice(Math.max(0, from - 2), from));
      const least = Number(Math.max(stated - (isRough ? ROUNDING_YEARS : 0), stated / 2).toFixed(2));
      // In "a nurse with six years in triage", the years are those of the triage.
      const employer = item.findIndex(({ word }, at) => word === 'at' && facts.yearsAt(item.slice(at)) !== null);
      const mentions = vocabulary.find(item).filter((mention) => employer < 0 || mention.from < employer);
      const later = mentions.filter((mention) => mention.from >= to);
      const subjects = (later.length > 0 ? later : mentions).map((each) => written(item.slice(each.from, each.to)));
      const isSupported =
        (facts.yearsAt(item.slice(to)) ?? least) >= least &&
        [ANY_WORK, ...subjects].every((subject) => facts.hasYears(least, subject));
      return isSupported ? { tokens: item.slice(from, to), isSupported } : { tokens: item.slice(from), isSupported };
    }),
  );

/** "A forklift operator since 2018" claims the years since then, of the trade and of any employer that is named. */
const since: Check = (_, clause, { facts, vocabulary, written }) =>
  cutAt(clause, ({ word }) => word === 'and').flatMap((item) => {
    const from = item.findIndex(({ word }) => word === 'since');
    const year = item.slice(from, from + 3).find(({ word }) => YEAR.test(word));
    const least = year ? Math.floor(facts.yearsSince(Number(year.word))) : 0;
    if (from < 0 || !year || least < 1) return [];
    const subjects = vocabulary.find(item).map((each) => written(item.slice(each.from, each.to)));
    const atEmployer = facts.yearsAt(item);
    const isSupported =
      atEmployer === null ? subjects.every((each) => facts.hasYears(least, each)) : atEmployer >= least;
    const isOfSomething = atEmployer !== null || subjects.length > 0;
    return isOfSomething ? [{ tokens: item.slice(from, item.indexOf(year) + 1), isSupported }] : [];
  });

/** Whether one passage of the resume has these very words in a row. */
function isQuoted(tokens: Token[], { facts }: ClaimContext): boolean {
  return facts.passages.some((passage) =>
    passage.some((_, start) => tokens.every(({ word }, step) => passage[start + step]?.word === word)),
  );
}

/** "Maple Hearth Care Home", "a full-stack web certificate": with the word next to it, a term is part of a name. */
function isPartOfQuote(tokens: Token[], at: number, clause: Token[], context: ClaimContext): boolean {
  const [previous, next] = [clause[at - 1], clause[at + tokens.length]];
  return (
    (previous?.letterCase === 'title' && !previous.isStopWord && isQuoted([previous, ...tokens], context)) ||
    (next?.isStopWord === false && isQuoted([...tokens, next], context))
  );
}

/** Skills, tools, licences and titles. "Certified in Epic" takes more than having used it. */
const terms: Check = (open, clause, context) =>
  context.vocabulary.find(open).map(({ term, from, to }) => {
    const tokens = open.slice(from, to);
    const at = clause.findIndex((token) => tokens.includes(token));
    // "Assists registered nurses" and "reports to her supervisor" do not claim to be one.
    const endsPhrase = clause[at + tokens.length]?.isStopWord ?? true;
    const isAnother = term.kind === 'title' && endsPhrase && NOTE_CUES.has('possessive', clause[at - 1]);
    if (isAnother || stancesOf(clause, false)[at] === Stance.others)
      return { tokens, isSupported: context.facts.hasWord(context.written(tokens)) };
    const beside = [clause[at - 1]?.word === 'in' ? clause[at - 2] : clause[at - 1], clause[at + tokens.length]];
    const isCertified = term.kind !== 'credential' && beside.some((token) => RESUME_CUES.has('credential', token));
    const isUnderWay = RESUME_CUES.occursIn('study', clause) || RESUME_CUES.occursIn('application', clause);
    const status = context.facts.statusOf(`${context.written(tokens)}${isCertified ? ' certification' : ''}`);
    const isShown = status === 'met' || (status === 'partial' && isUnderWay);
    return { tokens, isSupported: isShown || (!isCertified && isPartOfQuote(tokens, at, clause, context)) };
  });

type Fits = (word: Token, at: number, passage: Token[]) => boolean;

/** Whether one passage of the resume has a word that `fits`, and something of what the note says around it. */
function isSaidAlike(token: Token, clause: Token[], fits: Fits, { facts }: ClaimContext): boolean {
  const at = clause.indexOf(token);
  const around = clause.slice(Math.max(0, at - NEARBY), at + NEARBY + 1);
  const topics = around.filter((other) => other !== token && forceOf(other) !== 'none' && !COURTESY.has(other.stem));
  const sought = topics.flatMap((topic) => [topic.stem, ...wordsLike(topic).map(stemOf)]);
  return facts.passages.some(
    (passage) => passage.some(fits) && (topics.length === 0 || passage.some(({ stem }) => sought.includes(stem))),
  );
}

/** "14" for "fourteen"; null for a word that is no figure. */
function figureOf(token: Token): string | null {
  if (NUMBER.test(token.word) || NOTE_CUES.has('amount', token)) return token.stem;
  // "One" is seldom a figure.
  return token.word === 'one' ? null : (numberOf(token.word)?.toString() ?? null);
}

/** The "hour" of "15 trailers an hour", and the "by" of "by 85%". */
function measuresOf(tokens: Token[], at: number): (string | undefined)[] {
  const after = tokens.slice(at + 1, at + 2 + NEARBY);
  const period = after.find((token, step) => NOTE_CUES.has('period', token) && NOTE_CUES.has('each', after[step - 1]));
  return [period?.stem, NOTE_CUES.has('change', tokens[at - 1]) ? tokens[at - 1]?.word : undefined];
}

/** "A team of 12", "by 40%". A year needs only to be on the resume. */
const figures: Check = (open, clause, context) =>
  open.flatMap((token) => {
    const figure = figureOf(token);
    if (figure === null) return [];
    const claimed = measuresOf(clause, clause.indexOf(token));
    const fits: Fits = (other, at, passage) =>
      figureOf(other) === figure &&
      measuresOf(passage, at).every((measure, kind) => !measure || (claimed[kind] ?? measure) === measure);
    const isSupported = YEAR.test(figure) ? context.facts.hasWord(figure) : isSaidAlike(token, clause, fits, context);
    return [{ tokens: [token], isSupported }];
  });

/** "Level I", "Grade III" */
const grades: Check = (_, clause, context) =>
  clause.flatMap((token, at) => {
    const tokens = clause.slice(at, at + 2);
    const isGrade = NOTE_CUES.has('grade', token) && NUMERAL.test(tokens[1]?.word ?? '');
    return isGrade ? [{ tokens, isSupported: isQuoted(tokens, context) }] : [];
  });

/** "Led", "expert", "award-winning" */
const standing: Check = (open, clause, context) =>
  open.flatMap((token) => {
    const alike = STANDING.find((words) => words.has(token.word));
    return alike
      ? [{ tokens: [token], isSupported: isSaidAlike(token, clause, ({ word }) => alike.has(word), context) }]
      : [];
  });

/** "Approves invoices", of somebody who posts them. What a person did must be said alike, unless the verb is a modest one. */
const deeds: Check = (open, clause, context) =>
  open.flatMap((token) => {
    const at = clause.indexOf(token);
    const before = clause[at - 1];
    const isInflected = /(?:s|ed)$/.test(token.word);
    const followsName = at === 1 && before?.letterCase === 'title' && !before.isStopWord;
    const isVerb =
      token.letterCase === 'lower' &&
      ((isInflected && (followsName || before?.word === 'and')) || NOTE_CUES.has('subject', before));
    const alike = DEEDS.filter((stems) => stems.includes(token.stem)).flat();
    if (!isVerb || !(VERBS.has(token.stem) || alike.length > 0) || MODEST.includes(token.stem)) return [];
    const sought = [token.stem, ...alike, ...wordsLike(token).map(stemOf)];
    return [{ tokens: [token], isSupported: isSaidAlike(token, clause, ({ stem }) => sought.includes(stem), context) }];
  });

/** An employer, a school or a product that the resume lacks; a word of the job's; or a clause that is mostly strange. */
const otherWords: Check = (open, clause, { facts, wanted }) => {
  const isKnown = (token: Token): boolean => [token.word, ...wordsLike(token)].some(facts.hasWord);
  const isName = ({ letterCase, before }: Token): boolean => letterCase !== 'lower' && before !== 'stop';
  const strange = open.filter((token) => isTelling(token) && !isKnown(token));
  const isFactual = !NOTE_CUES.occursIn('feeling', clause);
  const telling = strange.filter(({ word }) => !ADJECTIVE.test(word)).length;
  const isMostlyStrange = isFactual && telling > 1 && telling * 2 >= clause.filter(isTelling).length;
  return strange
    .filter((token) => isMostlyStrange || isName(token) || wanted.has(token.key))
    .map((token) => ({ tokens: [token], isSupported: false }));
};

const CHECKS = [circumstances, degrees, years, since, terms, grades, figures, standing, deeds, otherWords];

/** The stretches of a clause that the resume does not bear out. */
export function unsupportedIn(clause: Token[], context: ClaimContext): Token[][] {
  const statements: CheckedWords[] = [];
  for (const check of CHECKS) {
    const settled = new Set(statements.flatMap(({ tokens }) => tokens));
    const open = clause.filter((token) => !settled.has(token));
    statements.push(...check(open, clause, context));
  }
  return statements
    .filter(({ isSupported }) => !isSupported)
    .map(({ tokens }) => tokens)
    .sort(([a], [b]) => (a?.start ?? 0) - (b?.start ?? 0));
}
