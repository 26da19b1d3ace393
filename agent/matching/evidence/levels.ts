import levelFile from '../../../data/evidence/levels.txt?raw';
import type { Token } from '../language/tokeniser.ts';
import { Cues } from '../vocabulary/cues.ts';

/** The rungs of a career, a step apart. */
export const Level = { trainee: 0, junior: 1, middle: 2, senior: 3, manager: 4, director: 5, executive: 6 } as const;

const TELLING = ['trainee', 'executive', 'director', 'manager', 'senior', 'junior'] as const;
const LEVEL_CUES = new Cues<(typeof TELLING)[number] | 'neutral'>(levelFile);
const DEPUTIES = new Set(['assistant', 'asst', 'associate', 'deputy']);

/** The level that a job title tells, or null when it tells none. */
export function levelOf(title: readonly Token[]): number | null {
  const neutral = (at: number): boolean =>
    LEVEL_CUES.lengthAt('neutral', title, at) > 0 || LEVEL_CUES.lengthAt('neutral', title, at - 1) > 0;
  // "Assistant to the Director" holds the first post, not the second.
  const end = title.findIndex(({ word }, at) => at > 0 && word === 'to');
  const words = title.filter((_, at) => !neutral(at) && (end < 0 || at < end));
  const name = TELLING.find((list) => LEVEL_CUES.occursIn(list, words));
  if (name === undefined) return null;
  const isDeputy = Level[name] >= Level.manager && words.some(({ word }) => DEPUTIES.has(word));
  return Level[name] - (isDeputy ? 1 : 0);
}

/** "Senior", "II", "intern": a word that tells how high a post is, and nothing of its work. */
export function isRank(token: Token): boolean {
  return ['senior', 'sr', 'junior', 'jr', 'i', 'ii', 'iii', 'iv', 'entry', 'level'].includes(token.word);
}
