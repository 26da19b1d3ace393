import upCompounds from '../../../data/text/up-compounds.txt?raw';
import { ENGLISH } from './english.ts';
import { fold } from './fold.ts';
import { hash } from './hash.ts';
import { interned } from './interned.ts';
import { Spellings } from './spellings.ts';
import { wordList } from './word-list.ts';

/** "go", "Go", "GO" (and a lone "R"), "iOS". Numbers count as lower. */
export const LETTER_CASES = ['lower', 'title', 'upper', 'mixed'] as const;
export type LetterCase = (typeof LETTER_CASES)[number];

/**
 * What stands between a token and the one before, from the weakest break to the strongest; the strongest is reported.
 * `joined` is a hyphen, the dot of "Node.js" or nothing. `comma` includes colons, bars and dashes between spaces.
 * `stop` is a sentence's end, a semicolon, a bullet or the start of the text.
 */
export const GAPS = ['joined', 'space', 'slash', 'line', 'bracket', 'comma', 'stop'] as const;
export type Gap = (typeof GAPS)[number];

export interface Token {
  start: number;
  end: number;
  /** In lower case, without accents, dots or possessive: "B.S." gives "bs", and "&" gives "and". */
  word: string;
  /** Shared by a word's forms and spellings. Only for comparing: it need not be readable. */
  stem: string;
  /** The stem's hash. Two tokens are the same word when their keys are equal. */
  key: number;
  /** Tells apart the words that share a key: "designer" and "designed". */
  form: number;
  letterCase: LetterCase;
  before: Gap;
  /** "the", "with": a word that says nothing about the work. */
  isStopWord: boolean;
}

type Spelling = Omit<Token, 'start' | 'end' | 'before'>;

const LETTER = String.raw`[\p{L}\p{M}]`;
const WORD_CHARACTER = String.raw`[\p{L}\p{M}\p{N}]`;
const WORD_END = `(?!${WORD_CHARACTER})`;

const DEGREE_ENDINGS = ['Sc', 'Ed', 'Eng', 'Tech', 'Com', 'Phil', 'Arch']
  .flatMap((ending) => [ending, ending.toLowerCase(), ending.toUpperCase()])
  .join('|');

/** The shapes of a token. The first that fits is taken. */
const SHAPES = [
  // "C++", "C#"
  String.raw`[A-Za-z]\+\+|[CcFfJj]#`,
  // ".NET", "ASP.NET"; but not "example.net"
  String.raw`(?:\.NET|(?<=^|[^\p{L}\p{N}.]|[Aa][Ss][Pp]|[Vv][Bb]|[Aa][Dd][Oo])\.[Nn]et)${WORD_END}`,
  // "Ph.D", "B.Sc"
  String.raw`(?:(?:P[Hh]|ph|Ed|Psy|Pharm|LL)\. ?[DdBM]|[BbMm]\. ?(?:${DEGREE_ENDINGS}))${WORD_END}`,
  // "M.B.A", "e.g"
  String.raw`[A-Za-z](?:\.[A-Za-z]){1,5}${WORD_END}`,
  // "R&D", "FP&A", "P & L"
  `(?:[A-Za-z]{1,2}&[A-Za-z]{1,2}|[A-Z] & [A-Z])(?![+#])(?:['’]?s)?${WORD_END}`,
  // "A/P"; but not "C/C++"
  `[A-Za-z]/[A-Za-z](?![+#])${WORD_END}`,
  // "401(k)", "403 (b)"
  String.raw`[45]\d\d ?\([A-Za-z]\)`,
  // "3.5", "200,000"
  String.raw`\d+(?:\.\d+|(?:,\d{3})+(?!\d))`,
  // "Security+", "A+"; but not "Python+SQL"
  String.raw`[A-Za-z]+\+${WORD_END}`,
  // the halves of "ICD10" and "5years"; but not "EC2" or "401k"
  String.raw`[A-Za-z]{3,}(?=\d+${WORD_END})|\d+(?=[A-Za-z]{3})`,
  // "e-commerce", "co-ordinator", "non-commercial"
  `(?:[Ee]|[Cc][Oo]|[Nn][Oo][Nn]|[Pp]?[Rr][Ee]|[Mm]ulti|MULTI)[-‐‑]${LETTER}+`,
  // any other word: "driver's", "José", "B2B"
  `${WORD_CHARACTER}+(?:['’ʼ]${LETTER}+)?`,
  '&',
];
const TOKEN = new RegExp(SHAPES.join('|'), 'u');
const SPACE = 32;

/** "driver's"; and "RNs", whose plural no stemmer knows. */
const ENDING = /['’ʼ][Ss]$|(?<=^[A-Z&]{2,})s$/;
/** What is left out of "B.S", "401(k)" and "e-mail". The dot of ".NET" stays. */
const INNER_PUNCTUATION = /(?!^)[-‐‑.,'’ʼ() ]/g;
const DECIMAL = /^\d+\.\d+$/;
const TITLE_CASE = /^\P{L}*\p{Lu}\P{Lu}*$/u;

const JOINING = /^[-‐‑._]?$/;
const BREAKS: [Gap, RegExp][] = [
  ['stop', /[.!?;•●▪■◦·*➢►✓\uE000-\uF8FF]|\n[ \t]*[-–—\n]/],
  ['comma', /[,:|\t–—]| -|- /],
  ['bracket', /[()[\]]/],
  ['line', /\n/],
  ['slash', /[/\\+]/],
];

const BEFORE_UPS = wordList(upCompounds);

const FORM_BITS = 0xfffe;
const OTHER_SPELLING = 1;

/** Splits text into tokens. Keep one and use it again: it remembers the words that it has stemmed. */
export class Tokeniser {
  private readonly stemOf = ENGLISH.stem;
  private readonly stopWords = ENGLISH.stopWords;
  private readonly spellings = new Spellings(TOKEN, (written) => this.read(written));

  tokenise(text: string): Token[] {
    const tokens: Token[] = [];
    this.spellings.each(text, ({ word, stem, key, form, letterCase, isStopWord }, start, end) => {
      const previous = tokens[tokens.length - 1];
      const before = previous ? gapOf(text, previous, start) : 'stop';
      const token = { start, end, word, stem, key, form, letterCase, before, isStopWord };
      tokens.push(word === 'ups' && endsCompound(token, previous) ? { ...token, stem: 'up', key: hash('up') } : token);
    });
    return tokens;
  }

  /** The keys of a phrase's tokens, to look for among a resume's. */
  keysOf(phrase: string): number[] {
    return this.tokenise(phrase).map((token) => token.key);
  }

  /** The distinct `word`s of a text's tokens, at a fraction of the cost of the tokens. */
  wordsOf(text: string): Set<string> {
    const words = new Set<string>();
    this.spellings.each(text, ({ word }) => words.add(word));
    return words;
  }

  private read(written: string): Spelling {
    const bare = written.replace(ENDING, '');
    const word = interned(wordOf(bare));
    const stem = interned(this.stemOf(word));
    const isStopWord = this.stopWords.has(word);
    return { word, stem, key: hash(stem), form: formOf(word), letterCase: caseOf(bare), isStopWord };
  }
}

/** "Follow-ups" and "start ups" are plurals, and a UPS is not. */
function endsCompound({ before }: Token, previous: Token | undefined): boolean {
  return (before === 'joined' || before === 'space') && BEFORE_UPS.has(previous?.word ?? '');
}

/** 15 bits of the hash of the word's American spelling, then whether it is spelt in another way. */
function formOf(word: string): number {
  const respelt = ENGLISH.respell(word);
  return (hash(respelt) & FORM_BITS) | (respelt === word ? 0 : OTHER_SPELLING);
}

/** A form, as it is in "organized" and in "organised". */
export function inAnySpelling(form: number): number[] {
  return [form & FORM_BITS, form | OTHER_SPELLING];
}

function wordOf(written: string): string {
  if (written === '&') return 'and';
  return DECIMAL.test(written) ? written : fold(written).replace(INNER_PUNCTUATION, '');
}

function caseOf(written: string): LetterCase {
  if (written === written.toLowerCase()) return 'lower';
  if (written === written.toUpperCase()) return 'upper';
  return TITLE_CASE.test(written) ? 'title' : 'mixed';
}

function gapOf(text: string, previous: Token, start: number): Gap {
  if (start === previous.end + 1 && text.charCodeAt(previous.end) === SPACE) return 'space';
  const between = text.slice(previous.end, start);
  if (JOINING.test(between)) return 'joined';
  // The last dot of "B.S. in Nursing" ends no sentence.
  const abbreviated = between.startsWith('.') && text.slice(previous.start + 1, previous.end).includes('.');
  const rest = abbreviated && !DECIMAL.test(previous.word) ? between.slice(1) : between;
  return BREAKS.find(([, pattern]) => pattern.test(rest))?.[0] ?? 'space';
}
