import compoundParts from '../../../../data/text/compound-parts.txt?raw';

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

/** Puts together the words that were broken at the end of a line. */
export function mendHyphens(text: string): string {
  if (!text.includes('-\n')) return text;
  const lowerText = text.toLowerCase();
  return text.replace(BROKEN_WORD, (broken, head: string, tail: string, rest: string) => {
    if (SUSPENDED.test(tail) || /^(?:19|20)\d\d$/.test(head)) return broken;
    const isAddress = /@|\.\w|^-/.test(rest);
    return `${head}${isAddress || isCompound(head, tail, lowerText) ? '-' : ''}${tail}${rest}\n`;
  });
}
