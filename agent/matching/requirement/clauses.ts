/** Parts "a degree in finance and 3 years in audit" where each new requirement starts. */
import type { Token } from '../language/tokeniser.ts';
import { degreesAskedIn } from './degree.ts';
import { tenuresAskedIn } from './durations.ts';
import type { Words } from './requirement.ts';
import { linkBefore } from './wording.ts';
import { credentialsIn } from './work.ts';

interface Clause extends Words {
  isAlternative: boolean;
}

type Opening = 'degree' | 'tenure' | 'credential' | 'skill';

export function clausesOf(words: Words): Clause[] {
  const { text, tokens } = words;
  const clauses: Clause[] = [];
  let start = 0;
  let last: { at: number; opening: Opening } | null = null;
  let isAlternative = false;
  for (const [at, opening] of openingsIn(words)) {
    // In "3 years as an RN", the credential is what the years are of.
    if (last?.opening === 'tenure' && opening === 'credential') continue;
    const link = last ? linkBefore(tokens, last.at, at) : null;
    // "School certificate" names one thing.
    if (last && link === null && opening !== 'tenure' && last.opening !== 'tenure') continue;
    if (last && (opening === 'tenure' || opening !== last.opening || isAddition(tokens, link))) {
      const cut = link ?? at;
      clauses.push({ text, tokens: tokens.slice(start, cut), isAlternative });
      isAlternative = tokens[cut]?.word === 'or' || tokens.slice(cut).some(({ word }) => word === 'lieu');
      start = cut;
    }
    last = { at, opening };
  }
  return [...clauses, { text, tokens: tokens.slice(start), isAlternative }];
}

/** "A degree together with a B.Ed" is two degrees, where "a degree or diploma" is one. */
function isAddition(tokens: Token[], link: number | null): boolean {
  return link !== null && ['with', 'plus'].includes(tokens[link]?.word ?? '');
}

/** In order, by the token at which each stands. */
function openingsIn(words: Words): [number, Opening][] {
  const degrees = degreesAskedIn(words);
  const openings = new Map<number, Opening>();
  if (degrees.length > 0) for (const at of credentialsIn(words)) openings.set(at, 'credential');
  for (const { from } of degrees) openings.set(from, 'degree');
  const skill = words.tokens.findIndex(
    (token, at) => at > (degrees[0]?.from ?? Infinity) && opensSkill(token, words.tokens[at + 1]),
  );
  if (skill >= 0) openings.set(skill, 'skill');
  for (const { from } of tenuresAskedIn(words)) openings.set(from, 'tenure');
  return [...openings].sort(([a], [b]) => a - b);
}

/** After a degree: "and working Excel", "with a good knowledge of payroll". */
function opensSkill({ word }: Token, next: Token | undefined): boolean {
  return (
    (word === 'and' || word === 'with') && /^(?:working|good|strong|knowledge|proficien\w+)$/.test(next?.word ?? '')
  );
}
