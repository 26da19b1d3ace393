import type { PackedResume } from '../score/assessment.ts';
import { endOf, Place, passagesOf, placeOf, tokensOf, withEnd, withWords } from './packed.ts';

/** A headline is among a resume's first few passages, and short. */
export const HEADLINE = { passages: 3, words: 8 };
/** A title that starts within the headline may end after it. */
const LONGEST_TITLE = 8;

/** A packed resume with no words but those of its titles and its headline. It is small enough to keep for everybody. */
export function outlineOf(packed: PackedResume): PackedResume {
  const all = tokensOf(packed);
  const [passages, tokens]: [number[], number[]] = [[], []];
  let start = 0;
  passagesOf(packed).forEach((marks, at) => {
    const isTitle = placeOf(marks) === Place.title;
    if (isTitle || at < HEADLINE.passages) {
      const end = isTitle ? endOf(marks) : Math.min(endOf(marks), start + HEADLINE.words + LONGEST_TITLE);
      for (let next = start; next < end; next++) tokens.push(all[next] ?? 0);
      passages.push(withEnd(marks, tokens.length));
    }
    start = endOf(marks);
  });
  return withWords(packed, passages, tokens);
}
