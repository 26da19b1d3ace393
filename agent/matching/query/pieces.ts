/** Cuts a query into its operators, brackets and words, in one pass. */
import type { Span } from '../../../common/document.ts';
import { type Comparator, group, type Query, QueryError } from './query.ts';

type PieceKind =
  | { kind: 'and' | 'or' | 'not' | 'comma' | 'open' | 'close' | 'title' }
  | { kind: 'words'; text: string; isExact: boolean }
  | { kind: 'years'; query: Query };
export type Piece = PieceKind & Span;

/** A shorter beginning would stand for a good part of the language. */
const SHORTEST_PREFIX = 2;

const DOUBLE_QUOTES = '"“”„‟«»';
const WORD_END = String.raw`(?=$|[\s,;|&()[\]${DOUBLE_QUOTES}])`;
const NUMBER = String.raw`(\d{1,2}(?:\.\d{1,2})?)`;
const SIGNS: Record<string, Comparator> = { '>': '>', '<': '<', '<=': '<=', '=<': '<=', '≤': '<=' };

/** "401(k)", "R&D", and any run of other characters: "C++", "CI/CD", "200,000". */
const WORD = [
  String.raw`[45]\d\d\([a-z]\)`,
  `[a-z]{1,2}&[a-z]{1,2}(?:['’]s)?${WORD_END}`,
  String.raw`(?:\d,\d{3}(?:,\d{3})*(?!\d)|[^\s,;|&()[\]${DOUBLE_QUOTES}])+`,
].join('|');

type Rule = [pattern: RegExp, read: (match: RegExpExecArray, span: Span) => PieceKind | null];

const rule = (source: string, read: Rule[1], flags = 'i'): Rule => [new RegExp(source, `${flags}uy`), read];
const operator = (source: string, kind: Exclude<PieceKind['kind'], 'words' | 'years'>): Rule =>
  rule(source, () => ({ kind }));
const fault = (source: string, advise: (written: string, where: string) => string, flags?: string): Rule =>
  rule(
    source,
    ([written], span) => {
      throw new QueryError(advise(written.trim(), placeOf(span)), span);
    },
    flags,
  );

/** The first that fits is taken. */
const RULES: Rule[] = [
  // Spaces, and the plus of "+java", which says no more than AND does.
  rule(String.raw`[\s+]+`, () => null),
  operator(`&+|and${WORD_END}`, 'and'),
  operator(String.raw`\|+|(?:and/)?or${WORD_END}`, 'or'),
  operator(String.raw`not${WORD_END}|[-–—−!](?=[^\s\-–—−!])`, 'not'),
  operator('[,;]', 'comma'),
  operator(String.raw`[(\[]`, 'open'),
  operator(String.raw`[)\]]`, 'close'),
  operator('title ?:', 'title'),
  // "years:3-5"
  rule(`years ?: ?${NUMBER} ?(?:-|–|\\.\\.|to) ?${NUMBER}${WORD_END}`, ([, from, to]) => between(from, to)),
  // "years:>=5", "years > 5", "years:5+"
  rule(`years ?(?:: ?|(?=[<>=≥≤]))(>=|=>|<=|=<|[<>≥≤])? ?${NUMBER}\\+?${WORD_END}`, ([, sign = '', years]) => ({
    kind: 'years',
    query: { kind: 'years', comparison: SIGNS[sign] ?? '>=', years: Number(years) },
  })),
  fault(String.raw`years ?[:<>=≥≤]\S*`, (written, where) => `Write ${written} ${where} like years:>=5 or years:3-5.`),
  fault('[a-z]+:', (written, where) => `${written} ${where} is not a field: use title: or years:, or leave it out.`),
  fault(`NEAR(?:/\\d+)?${WORD_END}`, (_, where) => `NEAR ${where} is not supported: use AND or a phrase.`, ''),
  rule(`[${DOUBLE_QUOTES}]([^${DOUBLE_QUOTES}]*)[${DOUBLE_QUOTES}]`, phrase),
  // The apostrophe of 'driver's licence' does not close it.
  rule(`['‘’]([^${DOUBLE_QUOTES}]*?)['’]${WORD_END}`, phrase),
  fault(`[${DOUBLE_QUOTES}'‘’]`, (_, where) => `The quotation mark ${where} is never closed: close it or remove it.`),
  rule(WORD, ([text], span) => (/[\p{L}\p{N}*]/u.test(text) ? words(text, false, span) : null)),
];

export function placeOf({ start }: Span): string {
  return `at character ${start + 1}`;
}

export function piecesOf(query: string): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0; start < query.length; ) {
    const { meaning, span } = readAt(query, start);
    if (meaning) pieces.push({ ...meaning, ...span });
    start = span.end;
  }
  return pieces;
}

function readAt(query: string, start: number): { meaning: PieceKind | null; span: Span } {
  for (const [pattern, read] of RULES) {
    pattern.lastIndex = start;
    const match = pattern.exec(query);
    const span = { start, end: pattern.lastIndex };
    if (match) return { meaning: read(match, span), span };
  }
  throw new Error('Every character of a query begins a piece.');
}

function between(from = '', to = ''): PieceKind {
  const ends = [Number(from), Number(to)];
  const query = group('all', [
    { kind: 'years', comparison: '>=', years: Math.min(...ends) },
    { kind: 'years', comparison: '<=', years: Math.max(...ends) },
  ]);
  return { kind: 'years', query };
}

function phrase([, inside = '']: RegExpExecArray, span: Span): PieceKind {
  if (/[\p{L}\p{N}]/u.test(inside)) return words(inside.trim().replace(/\s+/g, ' '), true, span);
  throw new QueryError(`The quotation marks ${placeOf(span)} hold no word: add one or remove them.`, span);
}

const MISPLACED_STAR = new RegExp(String.raw`(?<![\p{L}\p{M}\p{N}]{${SHORTEST_PREFIX}})\*|\*[^ ]`, 'u');

function words(text: string, isExact: boolean, span: Span): PieceKind {
  if (!MISPLACED_STAR.test(text)) return { kind: 'words', text, isExact };
  const advice = `put it at the end of a word, after ${SHORTEST_PREFIX} letters or more, as in manag*`;
  throw new QueryError(`The * in the word ${placeOf(span)} cannot stand there: ${advice}.`, span);
}
