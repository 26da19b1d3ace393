/** Parts "a degree in finance and 3 years in audit" where each new demand starts. */
import type { Degree } from '../../../common/screening.ts';
import type { Token } from '../language/tokeniser.ts';
import type { Lexicon } from './concepts.ts';
import { type Duration, durationsIn } from './durations.ts';
import { AD_CUES } from './wording.ts';

interface Clause {
  tokens: Token[];
  isAlternative: boolean;
}

type Opening = 'degree' | 'tenure' | 'credential';

export const DEGREES = ['high_school', 'associate', 'bachelor', 'master', 'doctorate'] as const;

export function degreeAt(tokens: Token[], at: number): Degree | undefined {
  return DEGREES.find((degree) => AD_CUES.lengthAt(degree, tokens, at) > 0);
}

/** Not "within 6 months of hire", "a 4-year degree" or "18 years of age". */
export function tenuresIn(tokens: Token[]): Duration[] {
  return durationsIn(tokens).filter(({ from, to }) => {
    const before = tokens.slice(Math.max(0, from - 2), from).map(({ word }) => word);
    const after = tokens.slice(to, to + 2).map(({ word }) => word);
    return (
      !before.some((word) => ['within', 'last', 'past', 'every', 'first'].includes(word)) &&
      !after.some((word) => ['degree', 'college', 'university', 'age', 'old', 'contract'].includes(word))
    );
  });
}

export function clausesOf(tokens: Token[], aboutDegrees: boolean, lexicon: Lexicon): Clause[] {
  const clauses: Clause[] = [];
  let start = 0;
  let last: { at: number; opening: Opening } | null = null;
  let isAlternative = false;
  for (const [at, opening] of openingsIn(tokens, aboutDegrees, lexicon)) {
    // In "3 years as an RN", the credential is what the years are of.
    if (last?.opening === 'tenure' && opening === 'credential') continue;
    if (last && (opening === 'tenure' || opening !== last.opening)) {
      const cut = linkBefore(tokens, last.at, at);
      clauses.push({ tokens: tokens.slice(start, cut), isAlternative });
      isAlternative = tokens[cut]?.word === 'or' || tokens.slice(cut).some(({ word }) => word === 'lieu');
      start = cut;
    }
    last = { at, opening };
  }
  return [...clauses, { tokens: tokens.slice(start), isAlternative }];
}

/** In order, by the token at which each stands. */
function openingsIn(tokens: Token[], aboutDegrees: boolean, { vocabulary }: Lexicon): [number, Opening][] {
  const openings = new Map<number, Opening>();
  if (aboutDegrees) {
    for (const { term, from, to } of vocabulary.find(tokens)) {
      const isDegree = tokens
        .slice(from, to)
        .some(({ word }, step) => word === 'degree' || degreeAt(tokens, from + step));
      if (term.kind === 'credential' && !isDegree) openings.set(from, 'credential');
    }
    tokens.forEach(({ word }, at) => {
      if (word === 'degree' || degreeAt(tokens, at)) openings.set(at, 'degree');
    });
  }
  for (const { from } of tenuresIn(tokens)) openings.set(from, 'tenure');
  return [...openings].sort(([a], [b]) => a - b);
}

/** The last "and", "or" or comma after one token and up to another; without one, that other. */
export function linkBefore(tokens: Token[], after: number, at: number): number {
  const isLink = ({ word, before }: Token): boolean =>
    ['and', 'or', 'with', 'plus', 'including'].includes(word) || ['comma', 'stop', 'bracket'].includes(before);
  const link = tokens.slice(0, at + 1).findLastIndex(isLink);
  return link > after ? link : at;
}
