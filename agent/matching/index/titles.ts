import type { Token } from '../language/tokeniser.ts';
import { Place, Stance } from './packed.ts';
import type { Passage } from './passages.ts';
import { RESUME_CUES } from './stance.ts';

/** "Experienced senior accountant" is about as late as a line names its writer. */
const OPENING_WORDS = 2;

/**
 * The passage's stances, with each job title in it given to the person or to somebody else.
 * `titles` has the length of each title by its first token.
 */
export function withTitles(passage: Passage, titles: ReadonlyMap<Token | undefined, number>): Stance[] {
  const stances = [...passage.stances];
  if (passage.place === Place.employer) return stances;
  passage.tokens.forEach((token, at) => {
    const length = titles.get(token);
    if (length && stances[at] === Stance.held) {
      const stance = isOwnTitle(passage, at) ? standingIn(passage.tokens, at, at + length) : Stance.others;
      stances.fill(stance, at, at + length);
    }
  });
  return stances;
}

/** An "electrician's helper" or an "RN recruiter" is neither, and an "apprentice electrician" is not one yet. */
function standingIn(tokens: Token[], from: number, to: number): Stance {
  const next = tokens[to]?.before === 'space' ? tokens[to] : undefined;
  const previous = tokens[from]?.before === 'space' ? tokens[from - 1] : undefined;
  const isLearner = [previous, tokens[from], tokens[to - 1], next].some((token) => RESUME_CUES.has('learner', token));
  if (RESUME_CUES.has('attendant', next)) return Stance.others;
  return isLearner ? Stance.pending : Stance.self;
}

/** In a role's description, a title is usually somebody else's: "reported to the CFO". */
function isOwnTitle({ place, listed, credential, tokens }: Passage, at: number): boolean {
  if (place === Place.aside) return credential;
  if (place === Place.title)
    return !tokens
      .slice(0, at)
      .some(({ word }, step) => word === 'to' && RESUME_CUES.has('attendant', tokens[step - 1]));
  if (place === Place.summary || listed || credential || at === 0) return true;
  const previous = tokens[at - 1]?.word ?? '';
  return place === Place.role ? ['as', 'was', 'became'].includes(previous) : at <= OPENING_WORDS;
}
