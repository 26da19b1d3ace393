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

type Stretch = [from: number, to: number];

function findWhole(letters: string, wanted: string, nth: number): Stretch | null {
  const found: number[] = [];
  for (let at = letters.indexOf(wanted); at >= 0; at = letters.indexOf(wanted, at + wanted.length)) found.push(at);
  const at = found[nth] ?? found[0];
  return at === undefined ? null : [at, at + wanted.length];
}

const END_LETTERS = 8;
const STRAY_LETTERS = 12;

/** For a page with a few letters that the quote lacks, such as a dash that was printed as "â€“". */
function findByEnds(letters: string, wanted: string): Stretch | null {
  if (wanted.length < 3 * END_LETTERS) return null;
  const [head, tail] = [wanted.slice(0, END_LETTERS), wanted.slice(-END_LETTERS)];
  const fitting: Stretch[] = [];
  for (let at = letters.indexOf(head); at >= 0; at = letters.indexOf(head, at + 1)) {
    const tailFrom = at + wanted.length - END_LETTERS;
    const strays = letters.slice(tailFrom, tailFrom + END_LETTERS + STRAY_LETTERS).indexOf(tail);
    if (strays >= 0) fitting.push([at, at + wanted.length + strays]);
  }
  // Highlighting the wrong sentence would be worse than highlighting none.
  return fitting.length === 1 ? (fitting[0] ?? null) : null;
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
    const [from, to] = findWhole(letters, wanted, nth) ?? findByEnds(letters, wanted) ?? [-1, -1];
    const [first, last] = [origins[from], origins[to - 1]];
    if (!first || !last) return null;
    return {
      start: { piece: first.piece, offset: first.offset },
      end: { piece: last.piece, offset: last.offset + last.length },
    };
  };
}
