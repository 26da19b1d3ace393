import { looksAlike, SMALLEST_LEGIBLE_SIZE, WHITE } from '../visibility.ts';
import type { Picture } from './render.ts';
import { holdsMiddleOf, type Shape } from './shapes.ts';
import type { Box, Word } from './words.ts';

export interface Surface {
  bounds: Box;
  objects: number[];
  shapes: Shape[];
  /** Slow, so it is called only for a page with a word in doubt. */
  draw(): Picture;
}

/** Even bold letters cover less than half of their box, so a word that shows stands out from more than this of it. */
const LEAST_CONTRASTING_SHARE = 0.35;
/** Some fonts are drawn at a nominal size of 1 and scaled inside; their letters are still wider than this, in points. */
const NARROWEST_LETTER = 1.6;

function isMicroscopic({ size, start, end, text }: Word): boolean {
  return size < SMALLEST_LEGIBLE_SIZE && (end - start) / text.length < NARROWEST_LETTER;
}

function hasInk(colours: number[]): boolean {
  const [first = 0] = colours;
  return colours.some((colour) => !looksAlike(colour, first));
}

/** Whether the drawn page shows a word: its box is not blank, and is mostly of another colour than its letters. */
function shows({ box, colour }: Word, picture: Picture): boolean {
  const colours = picture.coloursIn(box);
  if (colours.length === 0) return true;
  const contrasting = colours.filter((other) => colour === null || !looksAlike(other, colour));
  return hasInk(colours) && contrasting.length >= LEAST_CONTRASTING_SHARE * colours.length;
}

/** Words that may be the colour of what is behind them, or may have been painted over. */
function doubtfulAmong(words: Word[], { shapes, objects }: Surface): Word[] {
  let order = 0;
  function isPaintedBefore({ object }: Word, shape: Shape): boolean {
    // Words come nearly in the order of painting, so the search goes on from the last one found.
    const next = objects.indexOf(object, order);
    order = next < 0 ? Math.max(0, objects.indexOf(object)) : next;
    return objects[order] === object && order < shape.order;
  }
  return words.filter((word) => {
    if (word.colour === null) return false;
    const top = shapes.findLast((shape) => holdsMiddleOf(shape.box, word.box));
    return looksAlike(word.colour, WHITE) || (top && (looksAlike(word.colour, top.colour ?? WHITE) || isPaintedBefore(word, top)));
  });
}

/** A scanner lays inkless text over its picture of the same words. That text is the page, and is not hidden. */
function isScannersText(inkless: Word[], words: Word[], surface: Surface, picture: Picture): boolean {
  if (inkless.length <= words.length / 2 || surface.shapes.length === 0) return false;
  return inkless.filter((word) => shows(word, picture)).length > inkless.length / 4;
}

/** The words that nobody looking at the page could read. Colour raises the doubt, and the drawn page settles it. */
export function hiddenAmong(words: Word[], surface: Surface): Set<Word> {
  const hidden = new Set(words.filter((word) => isMicroscopic(word) || !holdsMiddleOf(surface.bounds, word.box)));
  const inkless = words.filter((word) => word.colour === null);
  const doubtful = doubtfulAmong(words, surface);
  if (inkless.length + doubtful.length === 0) return hidden;

  const picture = surface.draw();
  for (const word of doubtful) if (!shows(word, picture)) hidden.add(word);
  if (!isScannersText(inkless, words, surface, picture)) for (const word of inkless) hidden.add(word);
  return hidden;
}
