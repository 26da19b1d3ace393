/** Finds a quote again in text that another reader laid out, with other spaces, hyphens and ligatures. */

export interface Position {
  piece: number;
  offset: number;
}

/** Where the nth appearance of a quote starts and ends, counting from 0; the first when it has no nth. */
export type Locate = (quote: string, nth: number) => { start: Position; end: Position } | null;

const NOT_A_LETTER = /[^\p{L}\p{N}+#]/gu;

const lettersOf = (text: string): string => text.normalize('NFKD').toLowerCase().replace(NOT_A_LETTER, '');

/** How often the words of a quote appear before it, which tells one "Python" from another. */
export function appearancesBefore(text: string, start: number, quote: string): number {
  return lettersOf(text.slice(0, start)).split(lettersOf(quote)).length - 1;
}

export function locator(pieces: string[]): Locate {
  let letters = '';
  const origins: (Position & { length: number })[] = [];
  for (const [piece, text] of pieces.entries()) {
    let offset = 0;
    for (const character of text) {
      letters += lettersOf(character);
      while (origins.length < letters.length) origins.push({ piece, offset, length: character.length });
      offset += character.length;
    }
  }

  return (quote, nth) => {
    const wanted = [...quote].map(lettersOf).join('');
    if (!wanted) return null;
    const found: number[] = [];
    for (let at = letters.indexOf(wanted); at >= 0; at = letters.indexOf(wanted, at + wanted.length)) found.push(at);
    const at = found[nth] ?? found[0] ?? -Infinity;
    const [first, last] = [origins[at], origins[at + wanted.length - 1]];
    if (!first || !last) return null;
    return {
      start: { piece: first.piece, offset: first.offset },
      end: { piece: last.piece, offset: last.offset + last.length },
    };
  };
}
