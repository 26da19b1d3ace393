/** Tells the lines that the margin ended from those that their writer did. */

import { ENGLISH } from '../language/english.ts';
import { isActionVerb } from '../language/job-titles.ts';
import type { Line } from './lines.ts';

const { LEFT_HANGING } = ENGLISH.patterns.sections;

/** Pads the stand-in for a name or a pronoun to the length of what it replaces, and takes no room on a line. */
export const PADDING = '\u2060';
const TAKES_NO_ROOM = /\u2060+| {2,}/g;

const ENDS_SENTENCE = /[.!?:]["”)]?$/;
/** Narrower than this, a line was ended by its writer and not by the margin. */
const NARROWEST_COLUMN = 24;
/** Letters differ in width, so a full line may hold this much less than most do. */
const FULL = 0.93;

function widthOf({ text }: Line): number {
  return text.includes(PADDING) || text.includes('  ') ? text.replace(TAKES_NO_ROOM, ' ').length : text.length;
}

function plainlyGoesOn(above: Line, line: Line, mixedCase: boolean): boolean {
  if (line.bullet || line.afterGap || widthOf(above) < NARROWEST_COLUMN) return false;
  return LEFT_HANGING.test(above.text.slice(-12)) || (mixedCase && /^[a-z]+\b(?![A-Z]|\.\w)/.test(line.text));
}

/** The lines that go on from the one above. */
export function findWrapped(lines: readonly Line[], mixedCase: boolean): Set<Line> {
  const pairs = lines.flatMap((line, index) => {
    const above = lines[index - 1];
    return above ? { above, line, isPlain: plainlyGoesOn(above, line, mixedCase) } : [];
  });
  // How many characters fill a line, going by those that plainly wrap. Infinite where text is not wrapped.
  const widths = pairs.flatMap(({ above, isPlain }) => (isPlain ? widthOf(above) : [])).sort((a, b) => a - b);
  const margin = widths[widths.length >> 1] ?? Number.POSITIVE_INFINITY;

  const goesOn = ({ above, line, isPlain }: (typeof pairs)[number]): boolean => {
    if (line.bullet || line.afterGap || above.section !== line.section || above.heading || line.heading) return false;
    if (isPlain) return true;
    if (ENDS_SENTENCE.test(above.text.slice(-2))) return false;
    const firstWord = /^[^\s\u2060]*/.exec(line.text)?.[0] ?? '';
    if (isActionVerb(firstWord.toLowerCase()) || /^[\w ]{2,24}\t?:/.test(line.text)) return false;
    const underBullet = above.bullet && !mixedCase && widthOf(above) > 50;
    return underBullet || (line.section !== 'credentials' && widthOf(above) + firstWord.length >= margin * FULL);
  };
  return new Set(pairs.filter(goesOn).map(({ line }) => line));
}
