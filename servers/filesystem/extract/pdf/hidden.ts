import { textOfLines } from '../layout/line.ts';
import { looksAlike, SMALLEST_LEGIBLE_SIZE, WHITE } from '../visibility.ts';
import { cellsOf } from './cells.ts';
import { linesOf } from './lines.ts';
import type { Picture } from './render.ts';
import { holdsMiddleOf, type Shape } from './shapes.ts';
import type { Box, PlacedWord } from './words.ts';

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

export function isMicroscopic({ size, start, end, text }: PlacedWord): boolean {
  return size < SMALLEST_LEGIBLE_SIZE && (end - start) / text.length < NARROWEST_LETTER;
}

function hasInk(colours: number[]): boolean {
  const [first = 0] = colours;
  return colours.some((colour) => !looksAlike(colour, first));
}

/** Whether the drawn page shows a word: its box is not blank, and is mostly of another colour than its letters. */
function shows({ box, colour }: PlacedWord, picture: Picture): boolean {
  const colours = picture.coloursIn(box);
  if (colours.length === 0) return true;
  const contrasting = colours.filter((other) => colour === null || !looksAlike(other, colour));
  return hasInk(colours) && contrasting.length >= LEAST_CONTRASTING_SHARE * colours.length;
}

/** Words that may be the colour of what is behind them, or may have been painted over. */
function doubtfulAmong(words: PlacedWord[], { shapes, objects }: Surface): PlacedWord[] {
  let order = 0;
  function isPaintedBefore({ object }: PlacedWord, shape: Shape): boolean {
    // Words come nearly in the order of painting, so the search goes on from the last one found.
    const next = objects.indexOf(object, order);
    order = next < 0 ? Math.max(0, objects.indexOf(object)) : next;
    return objects[order] === object && order < shape.order;
  }
  return words.filter((word) => {
    if (word.colour === null) return false;
    const top = shapes.findLast((shape) => holdsMiddleOf(shape.box, word.box));
    return (
      looksAlike(word.colour, WHITE) ||
      (top && (looksAlike(word.colour, top.colour ?? WHITE) || isPaintedBefore(word, top)))
    );
  });
}

/** Whether something like letters is drawn in a word's box. A rule through it changes colour twice, and letters often. */
function coversLettering({ box, text }: PlacedWord, picture: Picture): boolean {
  const colours = picture.coloursIn(box);
  return colours.filter((colour, at) => !looksAlike(colour, colours[at - 1] ?? colour)).length > 4 * text.length;
}

/**
 * Inkless text is honest where it stands for lettering that is not text: a scanner lays it over its picture,
 * and a browser over bold type that it drew as outlines. A run is judged whole, since scanners aim badly.
 */
function standsForLettering(run: PlacedWord[], inked: PlacedWord[], picture: Picture): boolean {
  const backed = run.filter(
    (word) => coversLettering(word, picture) && !inked.some(({ box }) => holdsMiddleOf(box, word.box)),
  );
  return backed.length > run.length / 3 || run.every(({ text }) => text.length === 1);
}

/** The unbroken runs of words that pass a test. */
function runsOf(words: PlacedWord[], test: (word: PlacedWord) => boolean): PlacedWord[][] {
  const runs: PlacedWord[][] = [[]];
  for (const word of words) {
    if (test(word)) runs.at(-1)?.push(word);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** The words that nobody looking at the page could read. Colour raises the doubt, and the drawn page settles it. */
export function hiddenAmong(words: PlacedWord[], surface: Surface): Set<PlacedWord> {
  const hidden = new Set(words.filter((word) => isMicroscopic(word) || !holdsMiddleOf(surface.bounds, word.box)));
  const inkless = runsOf(words, (word) => word.colour === null);
  const doubtful = doubtfulAmong(words, surface);
  if (inkless.length + doubtful.length === 0) return hidden;

  const picture = surface.draw();
  for (const word of doubtful) if (!shows(word, picture)) hidden.add(word);
  const inked = words.filter((word) => word.colour !== null);
  for (const word of inkless.filter((run) => !standsForLettering(run, inked, picture)).flat()) hidden.add(word);
  return hidden;
}

export function passagesOf(words: PlacedWord[], hidden: Set<PlacedWord>): string[] {
  return runsOf(words, (word) => hidden.has(word)).map((run) => textOfLines(linesOf(cellsOf(run))));
}
