/** Chooses the person's name among its candidates. */

import type { Span } from '../../../../common/document.ts';
import { indexAt, spanOf } from '../../document/spans.ts';
import { chancesOf, scoreOf } from '../learnt/linear.ts';
import type { Model } from '../learnt/model.ts';
import { lettersAfter, type NameCandidate } from './candidates.ts';
import { describeNames, type NameSources } from './features.ts';

export interface Name extends Span {
  text: string;
  /** Wherever it stands by itself: at the top, after a label, as a signature. */
  places: Span[];
  /** The "RN, BSN" of "Jane Doe, RN, BSN". */
  letters: Span | null;
  chance: number;
}

/** No name is better than "Curriculum Vitae". */
const LEAST_CHANCE = 0.3;

/** "Jane Doe" and "Jane Mary Doe" are one name. */
function isSameName(a: NameCandidate, b: NameCandidate): boolean {
  const shared = a.words.filter((word) => b.words.includes(word)).length;
  return shared >= 0.6 * (a.words.length + b.words.length - shared);
}

export function findName(sources: NameSources, model: Model): Name | null {
  const candidates = describeNames(sources, model.words);
  const chances = chancesOf(candidates.map(({ features }) => scoreOf(model.name, features)));
  const likely = candidates
    .map((each, index) => ({ ...each, chance: chances[index] ?? 0 }))
    .filter(({ chance }) => chance > 0.01);
  const [best] = likely
    .map((each) => ({
      each,
      chance: likely.reduce((sum, other) => sum + (isSameName(each, other) ? other.chance : 0), 0),
    }))
    .sort((a, b) => b.chance + b.each.chance - a.chance - a.each.chance);
  if (!best || best.chance < LEAST_CHANCE) return null;

  const { each: name, chance } = best;
  const places = candidates.filter(
    (each) =>
      each === name ||
      (each.text.toLowerCase() === name.text.toLowerCase() && (each.words.length > 1 || each.start === name.start)),
  );
  const letters = places.flatMap((place) => {
    const line = sources.lines[indexAt(sources.lines, place.end - 1)];
    return (line && lettersAfter(place, line)) ?? [];
  });
  return { ...spanOf(name), text: name.text, places: places.map(spanOf), letters: letters[0] ?? null, chance };
}
