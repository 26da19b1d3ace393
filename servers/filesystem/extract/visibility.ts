/** Colours are 0xRRGGBB. */
export const WHITE = 0xffffff;

/** `#eeeeee` on white cannot be read, and `#dddddd` just can. */
const FAINTEST_DIFFERENCE = 24;
/** No font is legible below this size, in points. */
export const SMALLEST_LEGIBLE_SIZE = 2.5;

export function looksAlike(a: number, b: number): boolean {
  const differs = (shift: number): boolean =>
    Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff)) > FAINTEST_DIFFERENCE;
  return !(differs(16) || differs(8) || differs(0));
}

/** `#1F3864` or `1f3864`; undefined for anything else, such as `auto` or `transparent`. */
export function colourFrom(hex = ''): number | undefined {
  return /^#?[0-9a-f]{6}$/i.test(hex) ? Number.parseInt(hex.slice(-6), 16) : undefined;
}

/** How a stretch of a word processor's text is formatted. */
export interface RunFormat {
  /** Left out for the automatic colour, which always contrasts. */
  colour?: number | undefined;
  /** Null where it cannot be known, as over a picture or a shape: such text gets the benefit of the doubt. */
  background: number | null;
  size?: number | undefined;
  vanished?: boolean | undefined;
  isBold?: boolean | undefined;
  isInCapitals?: boolean | undefined;
}

export function isHidden({ colour, background, size, vanished }: RunFormat): boolean {
  if (vanished || (size !== undefined && size < SMALLEST_LEGIBLE_SIZE)) return true;
  return colour !== undefined && background !== null && looksAlike(colour, background);
}

/** Parts what shows from what does not, as a reader walks a document from start to end. */
export class VisibleText {
  readonly hidden: string[] = [];
  private inPassage = false;

  /** The text if it shows. Otherwise it is kept as hidden, and only its spacing is given back. */
  sift(text: string, look: RunFormat): string {
    if (text.trim() === '') {
      if (this.inPassage) this.hidden.push(`${this.hidden.pop()}${text}`);
      return text;
    }
    const hides = isHidden(look);
    if (hides) this.hidden.push(this.inPassage ? `${this.hidden.pop()}${text}` : text);
    this.inPassage = hides;
    return hides ? (/\s/.exec(text)?.[0] ?? '') : text;
  }
}
