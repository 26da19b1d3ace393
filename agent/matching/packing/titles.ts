import type { Token } from '../text/tokeniser.ts';
import { Place, Stance } from './packed.ts';
import type { Passage } from './passages.ts';

/** "Experienced senior accountant" is about as late as a line names its writer. */
const OPENING_WORDS = 2;

/**
 * The passage's stances, with each job title in it given to the person or to somebody else.
 * `titles` has the length of each title by its first token.
 */
export function withTitles(passage: Passage, titles: ReadonlyMap<Token | undefined, number>): Stance[] {
  const stances = [...passage.stances];
  if (passage.place === Place.title || passage.place === Place.employer) return stances;
  passage.tokens.forEach((token, at) => {
    const length = titles.get(token);
    if (length && stances[at] === Stance.held) {
      stances.fill(isOwnTitle(passage, at) ? Stance.self : Stance.others, at, at + length);
    }
  });
  return stances;
}

/** In a role's description, a title is usually somebody else's: "reported to the CFO". */
function isOwnTitle({ place, listed, credential, tokens }: Passage, at: number): boolean {
  if (place === Place.aside) return credential;
  if (place === Place.summary || listed || credential || at === 0) return true;
  const previous = tokens[at - 1]?.word ?? '';
  return place === Place.role ? ['as', 'was', 'became'].includes(previous) : at <= OPENING_WORDS;
}
