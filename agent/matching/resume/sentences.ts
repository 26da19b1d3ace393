import type { Span } from '../../../common/document.ts';
import { overlaps, type Passage, passage, passagesOf, spanOf, split, trim } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { isActionVerb } from '../language/job-titles.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { BULLET_SIGN, followsAbbreviation } from '../language/writing.ts';
import type { Line } from './lines.ts';

const { LOST_BULLET, LEFT_HANGING } = ENGLISH.patterns.sections;

// These look behind only after their first character, since looking behind at every letter of a text is slow.
/** Not after an initial. */
const FULL_STOP = /\s(?<=[.!?]\s)(?<!\b[A-Za-z]\.\s)\s*/;
/** "…customer needs.Provide services", where the space was lost; but not "Node.Js". */
const GLUED = /\.(?<=[a-z]{4}\.)(?=[A-Z][a-z]{3})/;
const INLINE_BULLET = pattern('', /\s/, anyOf(BULLET_SIGN, /\*(?= ?[A-Z])/));
const SENTENCE_BREAK = pattern('g', anyOf(pattern('', FULL_STOP, /(?=[A-Z"“(])/), GLUED, INLINE_BULLET));
const SENTENCE_BREAK_IN_ONE_CASE = pattern('g', anyOf(FULL_STOP, INLINE_BULLET));
const EDGE = /[\s\u200B,;|*Â]/;

/** In words, so that the length of a name moves no cut. */
const LONGEST_QUOTE = 45;
const PIECE = 20;
const LONGEST_WORD = 24;

/** Runs of lines that were one line before they were wrapped. */
function unwrap(lines: readonly Line[], wrapped: ReadonlySet<Line>, roleHeadings: readonly Span[]): Span[] {
  const blocks: Span[] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    const meetsHeading = block && overlaps(roleHeadings, { start: block.end - 1, end: line.end });
    if (block && wrapped.has(line) && !meetsHeading) block.end = line.end;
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
  wrapped: ReadonlySet<Line>,
  roleHeadings: readonly Span[],
  mixedCase: boolean,
): Span[] {
  const breaks = mixedCase ? SENTENCE_BREAK : SENTENCE_BREAK_IN_ONE_CASE;
  const isBreak = (gap: Passage): boolean => gap.text.trim() !== '' || !followsAbbreviation(text, gap.start);
  const sentences: Span[] = [];
  for (const { start, end } of unwrap(lines, wrapped, roleHeadings)) {
    const parts = split(passage(text, start, end), breaks, isBreak).flatMap((part) => atLostBullets(part, text));
    for (const part of parts) {
      const sentence = trim(part, EDGE);
      if (/[\p{L}\d]/u.test(sentence.text)) for (const piece of cutToLength(sentence)) sentences.push(piece);
    }
  }
  return sentences;
}
