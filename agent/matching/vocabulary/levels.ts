import levelFile from '../../../data/vocabulary/levels.txt?raw';
import type { Token } from '../language/tokeniser.ts';
import { Cues } from './cues.ts';

/** The rungs of a career, a step apart. */
export const Level = { trainee: 0, junior: 1, middle: 2, senior: 3, manager: 4, director: 5, executive: 6 } as const;

const RUNGS = ['intern', 'trainee', 'executive', 'director', 'manager', 'lead', 'senior', 'junior'] as const;
/** The list of `levels.txt` that a title fits. */
export type Rung = (typeof RUNGS)[number];
const LEVELS: Record<Rung, number> = { ...Level, intern: Level.trainee, lead: Level.senior };
const LEVEL_CUES = new Cues<Rung | 'neutral'>(levelFile);
const DEPUTIES = new Set(['assistant', 'asst', 'associate', 'deputy']);

function tellingWords(title: readonly Token[]): Token[] {
  const neutral = (at: number): boolean =>
    LEVEL_CUES.lengthAt('neutral', title, at) > 0 || LEVEL_CUES.lengthAt('neutral', title, at - 1) > 0;
  // "Assistant to the Director" holds the first post, not the second.
  const end = title.findIndex(({ word }, at) => at > 0 && word === 'to');
  return title.filter((_, at) => !neutral(at) && (end < 0 || at < end));
}

export function rungOf(title: readonly Token[]): Rung | null {
  const words = tellingWords(title);
  return RUNGS.find((list) => LEVEL_CUES.occursIn(list, words)) ?? null;
}

/** The level that a job title tells, or null when it tells none. */
export function levelOf(title: readonly Token[]): number | null {
  const rung = rungOf(title);
  if (rung === null) return null;
  const isDeputy = LEVELS[rung] >= Level.manager && tellingWords(title).some(({ word }) => DEPUTIES.has(word));
  return LEVELS[rung] - (isDeputy ? 1 : 0);
}

/** "Senior", "II", "intern": a word that tells how high a post is, and nothing of its work. */
export function isRank(token: Token): boolean {
  return ['senior', 'sr', 'junior', 'jr', 'i', 'ii', 'iii', 'iv', 'entry', 'level'].includes(token.word);
}
