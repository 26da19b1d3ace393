/**
 * What a language model, blind mode and an export without names are given of a resume. It is built by allowing: only
 * lines about work pass, and in them only words that are known to be harmless, so a fault of the reader leaks nothing.
 */
import type { Span } from '../../../common/document.ts';
import { spacedFileName } from '../../../common/identity/names.ts';
import personal from '../../../data/masking/personal.txt?raw';
import { overlaps, type Passage, passagesOf, rewrite } from '../document/spans.ts';
import { findQuote } from '../evidence/quote.ts';
import { wordList } from '../language/word-list.ts';
import type { Profile } from '../resume/profile.ts';
import { findIdentifyingDetails } from './details.ts';
import { findOtherLines, isOutsideCareer, linesOf } from './lines.ts';
import { findLongNumbers } from './numbers.ts';
import { findOwnLife } from './own-life.ts';
import { findTraits } from './traits.ts';
import {
  allowedWords,
  countryWordsFor,
  type FoldedWord,
  hasCapital,
  isAlsoName,
  plainWordsIn,
  wordsIn,
} from './words.ts';

export const BLOCK = '█';

/** Whose words are masked. */
export interface Owner {
  /** As read, and as corrected. */
  names: (string | null | undefined)[];
  file: string;
  /** Without it, only `line` is of use. */
  resume?: { text: string; profile: Profile };
}

export interface Job {
  title: string;
  criteria: { text: string }[];
}

export interface Mask {
  /** The resume, of the same length and with the same lines, so that a span means the same in both. */
  text: string;
  /** Words that were taken from the resume, such as a title, or that were typed about its owner. */
  line(text: string): string;
  /** A passage as `text` has it, wherever in the resume it stands. */
  quote(text: string): string;
}

const NEVER = wordList(personal, 'word');
/** "HV", "CCTV", "PLCs": without a vowel it is no name, unless it is Ng. */
const ACRONYM = /^(?!NG$)[B-DF-HJ-NP-TV-XZ]{2,5}s?$/;
/** An initial, a unit, or what follows an apostrophe. */
const PARTICLE = /^(?:[a-z]|ll|ve)$/;
/** A name that the reader missed is most likely among so many first lines, and in a line so short. */
const TOP = { lines: 5, words: 5 };
const WITHIN_A_NAME = /^[ .]{1,2}$/;
const TOKEN = /[\p{L}\p{M}\p{Nd}_]+/gu;

/** The digits of a handle such as "tarru7x22" identify as much as its letters do. */
function withTheirDigits(text: string, hidden: Span[]): Span[] {
  const mixed = passagesOf(text, TOKEN).filter((token) => /\p{Nd}/u.test(token.text) && overlaps(hidden, token));
  return [...hidden, ...mixed];
}

export function blackOut(text: string, spans: readonly Span[]): string {
  const blocked = rewrite(text, spans, (covered) => covered.replace(/[^\r\n]/g, BLOCK));
  // One bar for a whole name does not tell how long its words are.
  return blocked.replace(/(?<=█)[ .,'’-]{1,2}(?=█)/g, (gap) => BLOCK.repeat(gap.length));
}

/** "RoseHill_CV.pdf" gives rose, hill, cv and pdf. */
export function wordsOfFile(path: string): string[] {
  return plainWordsIn(spacedFileName(path));
}

/** Words in capitals, not all of them ordinary, that stand by themselves near the top. */
function namesAtTheTop(text: string): string[] {
  const isName = (part: string, line: string): boolean => {
    const words = wordsIn(part);
    const isSized = words.length <= TOP.words && (words.length > 1 || part === line);
    return isSized && words.every(hasCapital) && words.some(({ plain }) => !allowedWords().general.has(plain));
  };
  const lines = linesOf(text).slice(0, TOP.lines);
  return lines.flatMap(({ text: line }) => line.split(/[\t|,]| [-–] /).filter((part) => isName(part, line)));
}

export function maskOf({ names, file, resume }: Owner, job?: Job): Mask {
  const { general, ofWork, names: mostlyNames, inNames } = allowedWords();
  const written = resume?.text ?? '';
  const details = findIdentifyingDetails(written);
  const named = new Set(plainWordsIn([...names, resume?.profile.name].join(' ')).filter((word) => word.length > 1));
  const jobText = [job?.title, ...(job?.criteria ?? []).map(({ text }) => text)].join(' ');
  const [jobWords, countries] = [wordsIn(jobText), countryWordsFor(jobText)];
  const wordsOf = (passages: Passage[]): string[] => passages.flatMap(({ text }) => plainWordsIn(text));
  const suspected = new Set([
    ...wordsOfFile(file),
    ...namesAtTheTop(written).flatMap(plainWordsIn),
    ...wordsOf(details.names),
    ...wordsOf(details.addresses).filter((word) => !countries.includes(word)),
  ]);
  const asked = new Set([...jobWords.map(({ plain }) => plain), ...countries]);
  const askedAcronyms = new Set(jobWords.flatMap(({ text, plain }) => (/^[A-Z]{2,4}$/.test(text) ? plain : [])));

  /** "Site_Engineer.pdf" must not cost a person those words, but "Ruby_Baker.pdf" does. */
  function isOwn(word: FoldedWord): boolean {
    const { plain } = word;
    if (named.has(plain)) return true;
    if (!suspected.has(plain) || plain.length === 1) return false;
    if (isAlsoName(plain)) return hasCapital(word);
    return !ofWork.has(plain) && !askedAcronyms.has(plain) && (hasCapital(word) || !general.has(plain));
  }

  function isAllowed(word: FoldedWord): boolean {
    const { plain, text } = word;
    if (NEVER.has(plain) && !/^(?:SHE|HIM|HIS)$/.test(text)) return false;
    if (general.has(plain) || ofWork.has(plain) || asked.has(plain) || inNames.has(plain)) return true;
    return mostlyNames.has(plain) ? !hasCapital(word) : PARTICLE.test(plain) || ACRONYM.test(text);
  }

  /** "Bill Hall" and "Ruby Okonkwo" are somebody, though "Bill" and "Ruby" pass alone. */
  function hiddenWords(text: string): FoldedWord[] {
    const words = wordsIn(text);
    const hidden = words.map((word) => isOwn(word) || !isAllowed(word));
    const mayBeName = (at: number): boolean => {
      const word = words[at];
      return word !== undefined && hasCapital(word) && (hidden[at] || isAlsoName(word.plain));
    };
    const isPair = (at: number): boolean =>
      mayBeName(at) && mayBeName(at + 1) && WITHIN_A_NAME.test(text.slice(words[at]?.end, words[at + 1]?.start));
    return words.filter((_, at) => hidden[at] || isPair(at - 1) || isPair(at));
  }

  const isAsked = ({ text }: Passage): boolean => plainWordsIn(text).every((word) => asked.has(word));
  const masked = (text: string, spans: Span[]): string =>
    blackOut(text, [
      ...spans,
      ...findLongNumbers(text),
      ...findTraits(text),
      ...withTheirDigits(text, hiddenWords(text)),
    ]);
  const text = resume
    ? masked(written, [
        ...findOtherLines(written, resume.profile),
        ...findOwnLife(written, (sentence) => isOutsideCareer(sentence, resume.profile) && !isAsked(sentence)),
        ...resume.profile.personal,
        ...details.all,
      ])
    : '';
  const line = (words: string): string => masked(words, [...findIdentifyingDetails(words).all, ...findOwnLife(words)]);
  return {
    text,
    line,
    quote(words) {
      const span = findQuote(words, written);
      return span ? text.slice(span.start, span.end).replace(/\s+/g, ' ') : line(words);
    },
  };
}
