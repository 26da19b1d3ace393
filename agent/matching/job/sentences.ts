import { followsAbbreviation, hasMixedCase } from '../language/writing.ts';
import { CONNECTIVE, gluedBreaks, spacedBreaks, wideBreaks } from './lost-breaks.ts';
import { plainText } from './plain-text.ts';

/** A sentence, list item or heading. */
export interface Sentence {
  /** Without markup, bullet or stray spaces. */
  text: string;
  /** The same stretch of the ad as it was given. */
  source: string;
  line: number;
  opensLine: boolean;
  indent: number;
  bulleted: boolean;
}

/** A stretch of the plain text. */
interface Piece {
  text: string;
  start: number;
}

/** "• ", "- ", "3. ", "(a) ", "ii. "; and the "Ø " and "ü " that Word's bullets turn into. */
const BULLET =
  /^(?:[•*+?>»§~…-]|\.{3}|=>|[oØü] |\(?\d{1,2}[.)](?= |[a-z]{2})|\(?(?:[a-h]|[ivx]{1,4})(?:\)|\.(?= ))| )+/i;

/** Each matches at the place where something new begins inside a line. */
const STARTS = [
  /•/g,
  // "…drawings.-Able to", "…the team * Lead"
  /(?<=[.:;)])-+(?=[A-Z\d ])|(?<=[.:;] )- |(?<= )\*(?= ?[A-Za-z])/g,
  // "…health.2. Evaluates", "…modules.o Utilize"
  /(?<=[a-z)][.:?] ?\??)(?:\d{1,2}[.)] |o (?=[A-Z]))/g,
  // "…budget.Prepare", but not "ASP.Net" or "B.Eng"
  /(?<=[\w)][.!?])(?<!\b[A-Z]\.)(?!Net\b|Js\b|Com\b)(?=[A-Z][a-z]|A )/g,
  // "…budget.CPA preferred", but not "Node.JS"
  /(?<=[a-z)]{3}\.)(?!NET|JS)(?=[A-Z]{2}|\d)/g,
  // "Duties:Prepare", "Your day will look like…Managing"
  /(?<=[A-Za-z) ]:)(?=[A-Za-z\d$£])|(?<=like…|[Rr]egards,)/g,
];

const SENTENCE_END = /[.!?]["')]?(?= )/g;
/** "3.", "b." */
const ITEM_NUMBER = /^\W*(?:\d{1,2}|[a-h]|[ivx]{1,4})\.$/i;
/** In a job's title: "Asst. Manager". */
const SHORTENED = /\b(?:asst|assoc|astt|dy|govt)\.$/i;
const NEARBY = 12;
/** A line this long may have been wrapped by a mail program or a PDF. */
const WRAP_WIDTH = 55;
/** A shorter line has lost no breaks, however many capitals it has. */
const RUN_ON_LENGTH = 120;

function cut(piece: Piece, places: number[]): Piece[] {
  const edges = [...new Set([0, ...places, piece.text.length])].sort((a, b) => a - b);
  return edges.slice(1).map((end, index) => {
    const start = edges[index] ?? 0;
    return { text: piece.text.slice(start, end), start: piece.start + start };
  });
}

function wraps(line: string, next: string, mixedCase: boolean): boolean {
  if (line.length < WRAP_WIDTH || next.trim() === '' || BULLET.test(next.trim()) || /[.:!?]$/.test(line)) return false;
  // Below "We'd love to hear from you if", each item may open with a small "you".
  if ([line, next].every((text) => /^ *you\b/.test(text))) return false;
  return (
    CONNECTIVE.test(line.slice(-NEARBY)) ||
    /^ *(?:and|or) /i.test(next) ||
    (next.search(/\S/) >= line.search(/\S/) + 2 && BULLET.test(line.trim())) ||
    (mixedCase && /^ *[a-z]+\b/.test(next))
  );
}

function linesOf(text: string, mixedCase: boolean): Piece[] {
  const lines: Piece[] = [];
  let start = 0;
  let previous = '';
  for (const line of text.split('\n')) {
    const open = lines.at(-1);
    if (open && wraps(previous.trimEnd(), line, mixedCase)) open.text += ` ${line}`;
    else lines.push({ text: line, start });
    previous = line;
    start += line.length + 1;
  }
  return lines;
}

function endsSentence(text: string, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, end - NEARBY), end), text.slice(end, end + NEARBY)];
  if (/(?:years|yrs) min\.$/i.test(before)) return true;
  // "30 days max. Budget is…", but not "a max. 30 days" or "max. AED 9,000"
  if (/ max\.$/i.test(before) && /^ (?:[A-Z][a-z]|[AI] )/.test(after)) return true;
  if (/(?:day|week|month|year|yr)s? max\.$/i.test(before) && /^ [A-Z]/.test(after)) return true;
  if (/\d\+? ?yrs?\.$/i.test(before) && /^ (?!exp|of |in |relevant|work|min)/i.test(after) && /^ [A-Z$£€]/.test(after))
    return true;
  if (/\betc\.$/i.test(before))
    return /^ (?!is |are |preferred|required|an? (?:plus|must|bonus)|and |or |to |for |in |with |would )\w/i.test(
      after,
    );
  if (SHORTENED.test(before)) return false;
  // "(A. A.)"
  const isInitial = /\b[a-z]\.$/i.test(before) && /^ [a-z]\./i.test(after);
  return !isInitial && !/^ or /i.test(after) && !followsAbbreviation(text, end) && !ITEM_NUMBER.test(before);
}

function sentenceEnds(text: string): number[] {
  return [...text.matchAll(SENTENCE_END)]
    .map((match) => match.index + match[0].length)
    .filter((end) => endsSentence(text, end));
}

/** Dashes are bullets in a line that has several: "Skills - Excel - Sage - Payroll", "codes- Review plans- Order". */
function dashBullets(text: string, mixedCase: boolean): number[] {
  const dashes = [...text.matchAll(/(?<=[^\d\s] ?)- (?=\S)(?!and |or )|(?<=\d )- (?=\D)/gi)]
    .map(({ index }) => index)
    .filter((index) => !mixedCase || !/^[a-z]+\b/.test(text.slice(index + 2, index + 20)));
  // In "RN - Registered Nurse - State licence" they spell out one thing.
  const spellsOut = mixedCase && /^\W*[A-Z]{2,5} - /.test(text);
  return dashes.length > 2 && text.length > 100 && !spellsOut ? dashes : [];
}

function piecesOf(line: Piece, wideGaps: number[], mixedCase: boolean): Piece[] {
  const starts = STARTS.flatMap((pattern) => [...line.text.matchAll(pattern)].map(({ index }) => index));
  const lost = mixedCase ? [...gluedBreaks(line.text), ...wideBreaks(line.text, wideGaps)] : [];
  return cut(line, [...starts, ...dashBullets(line.text, mixedCase), ...lost])
    .flatMap((piece) => cut(piece, sentenceEnds(piece.text)))
    .flatMap((piece) => cut(piece, spacedBreaks(piece.text, mixedCase && line.text.length > RUN_ON_LENGTH)));
}

export function sentencesOf(ad: string): Sentence[] {
  const { text, starts, ends } = plainText(ad);
  const mixedCase = hasMixedCase(text);
  const sentences: Sentence[] = [];
  for (const [line, whole] of linesOf(text, mixedCase).entries()) {
    const indent = whole.text.search(/\S/);
    const wideGaps = [...whole.text.matchAll(/ /g)]
      .map(({ index }) => index)
      .filter((index) => /^\s{2}/.test(ad.slice(starts[whole.start + index], ends[whole.start + index])));
    let bulleted = false;
    for (const piece of piecesOf(whole, wideGaps, mixedCase)) {
      const bullet = BULLET.exec(piece.text)?.[0] ?? '';
      const words = piece.text.slice(bullet.length).trimEnd();
      bulleted ||= bullet.trim() !== '';
      if (!/[\p{L}\d]/u.test(words)) continue;
      const start = piece.start + bullet.length;
      const source = ad.slice(starts[start], ends[start + words.length - 1]);
      sentences.push({
        text: words.replace(/ +/g, ' '),
        source,
        line,
        opensLine: sentences.at(-1)?.line !== line,
        indent,
        bulleted,
      });
      bulleted = false;
    }
  }
  return sentences;
}
