import compoundParts from '../../../../data/text/compound-parts.txt?raw';
import { type Line, textOfLines } from '../layout/line.ts';

/** `manage-\nment`, with the space after it, so that the line can end after the whole word. */
const BROKEN_WORD = /(?<![\p{L}\p{N}])([\p{L}\p{N}]{1,40})-\n(\p{L}[\p{L}\p{N}]{0,40})(\S{0,80})[ \n]?/gu;
/** `full-\nand part-time`. */
const SUSPENDED = /^(?:and|or|to)$/;

/** Whether a hyphen at a line's end is part of the word, as in `cross-functional`. The rest of the text knows best. */
function isCompound(head: string, tail: string, lowerText: string): boolean {
  if (/\p{N}/u.test(head) || /\p{Lu}/u.test(tail.charAt(0)) !== /\p{Lu}/u.test(head.slice(-1))) return true;
  const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
  if (lowerText.includes(`${first}-${second}`)) return true;
  if (lowerText.includes(first + second)) return false;
  return first.length === 1 || compoundParts.includes(`\n${first}-\n`) || compoundParts.includes(`\n-${second}\n`);
}

/** The end of one line and the start of the next, with a word that was broken between them put on the first. */
export function mendHyphen(ends: string, lowerText: string): string {
  return ends.replace(BROKEN_WORD, (broken, head: string, tail: string, rest: string) => {
    if (SUSPENDED.test(tail) || /^(?:19|20)\d\d$/.test(head)) return broken;
    const isAddress = /@|\.\w|^-/.test(rest);
    return `${head}${isAddress || isCompound(head, tail, lowerText) ? '-' : ''}${tail}${rest}\n`;
  });
}

/** Puts together, in place, the words that were broken at the end of a line. */
export function mendHyphens(lines: Line[]): Line[] {
  let lowerText: string | undefined;
  const emptied = new Set<Line>();
  lines.forEach((line, at) => {
    const [before, after] = [lines[at - 1]?.cells.at(-1)?.runs.at(-1), line.cells[0]?.runs[0]];
    if (!before || !after || !/[-\u00ad]$/.test(before.text)) return;
    lowerText ??= textOfLines(lines).toLowerCase();
    const ends = `${before.text.slice(0, -1)}-\n${after.text}`;
    [before.text = '', after.text = ''] = mendHyphen(ends, lowerText).split('\n');
    if (textOfLines([line]) === '') emptied.add(line);
  });
  return lines.filter((line) => !emptied.has(line));
}
