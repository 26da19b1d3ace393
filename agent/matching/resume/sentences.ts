import type { Span } from '../../../common/document.ts';
import { overlaps, type Passage, passage, passagesOf, spanOf, split, trim } from '../document/spans.ts';
import { isActionVerb } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { BULLET_SIGN, followsAbbreviation } from '../language/writing.ts';
import type { Line } from './lines.ts';

/** Pads the stand-in for a name or a pronoun to the length of what it replaces, and takes no room on a line. */
export const PADDING = '\u2060';
const TAKES_NO_ROOM = /\u2060+| {2,}/g;

const ENDS_SENTENCE = /[.!?:]["”)]?$/;
/** A line that cannot be over: it ends in "and", "of" or a comma. */
const LEFT_HANGING = /(?:[,&/(-]| (?:and|or|of|the|an?|to|for|with|in|on|at|by|from|as|including))$/i;
/** Narrower than this, a line was ended by its writer and not by the margin. */
const NARROWEST_COLUMN = 24;
/** Letters differ in width, so a full line may hold this much less than most do. */
const FULL = 0.93;

/** Not after an initial. */
const FULL_STOP = /(?<=[.!?])(?<!\b[A-Za-z]\.)\s+/;
/** "…customer needs.Provide services", where the space was lost; but not "Node.Js". */
const GLUED = /(?<=[a-z]{4})\.(?=[A-Z][a-z]{3})/;
const INLINE_BULLET = pattern('', /\s/, anyOf(BULLET_SIGN, /\*(?= ?[A-Z])/));
const SENTENCE_BREAK = pattern('g', anyOf(pattern('', FULL_STOP, /(?=[A-Z"“(])/), GLUED, INLINE_BULLET));
const SENTENCE_BREAK_IN_ONE_CASE = pattern('g', anyOf(FULL_STOP, INLINE_BULLET));
/** "…bank statements Prepared the budget": a list that lost its bullets in a form, if the capital opens a verb. */
const LOST_BULLET = /(?<=\b[a-z]{3,30})\s+(?=[A-Z][a-z]{3,}ed\s+[a-z])/g;
const EDGE = /[\s\u200B,;|*Â]/;

/** In words, so that the length of a name moves no cut. */
const LONGEST_QUOTE = 45;
const PIECE = 20;
const LONGEST_WORD = 24;

function widthOf({ text }: Line): number {
  return text.includes(PADDING) || text.includes('  ') ? text.replace(TAKES_NO_ROOM, ' ').length : text.length;
}

function plainlyGoesOn(above: Line, line: Line, mixedCase: boolean): boolean {
  if (line.bullet || line.afterGap || widthOf(above) < NARROWEST_COLUMN) return false;
  return LEFT_HANGING.test(above.text.slice(-12)) || (mixedCase && /^[a-z]+\b(?![A-Z]|\.\w)/.test(line.text));
}

/** How many characters fill a line, going by the lines that plainly wrap. Infinite where text is not wrapped. */
function marginOf(lines: readonly Line[], mixedCase: boolean): number {
  const widths = lines
    .filter((line, index) => {
      const below = lines[index + 1];
      return below && plainlyGoesOn(line, below, mixedCase);
    })
    .map(widthOf)
    .sort((a, b) => a - b);
  return widths[widths.length >> 1] ?? Number.POSITIVE_INFINITY;
}

/** Runs of lines that were one line before they were wrapped. */
function unwrap(lines: readonly Line[], roleHeadings: readonly Span[], mixedCase: boolean): Span[] {
  const margin = marginOf(lines, mixedCase);
  const standsAlone = (line: Line): boolean =>
    line.heading || overlaps(roleHeadings, { start: line.end - 1, end: line.end });
  const goesOn = (above: Line, line: Line): boolean => {
    if (
      line.bullet ||
      line.afterGap ||
      above.section !== line.section ||
      standsAlone(above) ||
      line.heading ||
      overlaps(roleHeadings, line)
    )
      return false;
    if (plainlyGoesOn(above, line, mixedCase)) return true;
    if (ENDS_SENTENCE.test(above.text.slice(-2))) return false;
    const firstWord = /^[^\s\u2060]*/.exec(line.text)?.[0] ?? '';
    if (isActionVerb(firstWord.toLowerCase()) || /^[\w ]{2,24}:/.test(line.text)) return false;
    const underBullet = above.bullet && !mixedCase && widthOf(above) > 50;
    return underBullet || (line.section !== 'credentials' && widthOf(above) + firstWord.length >= margin * FULL);
  };

  const blocks: Span[] = [];
  for (const [index, line] of lines.entries()) {
    const [above, block] = [lines[index - 1], blocks.at(-1)];
    if (above && block && goesOn(above, line)) block.end = line.end;
    else blocks.push(spanOf(line));
  }
  return blocks;
}

/** Cuts a run-on list or sentence into pieces that can be quoted, at semicolons or commas where it has them. */
function cutToLength(sentence: Passage): Span[] {
  const words = sentence.text.length > LONGEST_QUOTE * 4 ? passagesOf(sentence.text, /\S+/g, sentence.start) : [];
  if (words.length <= LONGEST_QUOTE) return [spanOf(sentence)];
  const pieces: Span[] = [];
  let first = 0;
  for (const [index, word] of words.entries()) {
    const length = index + 1 - first;
    const mark = word.text.at(-1);
    const mayCut = (mark === ';' && length >= 4) || (mark === ',' && length >= PIECE) || length >= LONGEST_QUOTE - 4;
    const left = words.length - 1 - index;
    if (left === 0 || (mayCut && left >= 4)) {
      pieces.push({ start: words[first]?.start ?? word.start, end: word.end - (mark === ',' ? 1 : 0) });
      first = index + 1;
    }
  }
  return pieces;
}

function atLostBullets(sentence: Passage, text: string): Passage[] {
  return split(sentence, LOST_BULLET, ({ start, end }) => {
    const [opening = ''] = text.slice(end, end + LONGEST_WORD).split(/\s/);
    return isActionVerb(opening.toLowerCase()) && !LEFT_HANGING.test(text.slice(Math.max(0, start - 12), start));
  });
}

/** `roleHeadings` are in order; their lines are never joined to others. */
export function readSentences(
  text: string,
  lines: readonly Line[],
  roleHeadings: readonly Span[],
  mixedCase: boolean,
): Span[] {
  const breaks = mixedCase ? SENTENCE_BREAK : SENTENCE_BREAK_IN_ONE_CASE;
  const isBreak = (gap: Passage): boolean => gap.text.trim() !== '' || !followsAbbreviation(text, gap.start);
  const sentences: Span[] = [];
  for (const { start, end } of unwrap(lines, roleHeadings, mixedCase)) {
    const parts = split(passage(text, start, end), breaks, isBreak).flatMap((part) => atLostBullets(part, text));
    for (const part of parts) {
      const sentence = trim(part, EDGE);
      if (/[\p{L}\d]/u.test(sentence.text)) for (const piece of cutToLength(sentence)) sentences.push(piece);
    }
  }
  return sentences;
}
