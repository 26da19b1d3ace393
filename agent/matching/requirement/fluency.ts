import type { Token } from '../language/tokeniser.ts';

/** The steps of the Common European Framework. */
const STEPS = ['a1', 'a2', 'b1', 'b2', 'c1', 'c2'];
const NONE = 1;

const step = (name: string): number => NONE + 1 + STEPS.indexOf(name);

/** A word covers two steps. The benefit of the doubt is the person's: they are given the higher, and asked the lower. */
export const Fluency = {
  unstated: 0,
  none: NONE,
  learning: step('a1'),
  held: { basic: step('a2'), working: step('b2'), fluent: step('c2') },
  asked: { basic: step('a1'), working: step('b1'), fluent: step('c1') },
} as const;

/** "B2" */
export function nameOfStep(level: number): string {
  return (STEPS[level - NONE - 1] ?? '').toUpperCase();
}

/** The step that a token names, such as "B2"; or null. */
export function stepOf(token: Token | undefined): number | null {
  return token && STEPS.includes(token.word) ? step(token.word) : null;
}
