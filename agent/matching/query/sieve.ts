/** Puts a query's logic to many resumes at once, a term at a time, which saves several calls for each resume. */
import type { Query, Words, Years } from './query.ts';

/** What is known of some resumes, each by its number. */
export interface Usage {
  /** For each term, its weighted uses in each resume. */
  uses: Uint32Array[];
  /** Few queries ask, so they are counted only then. */
  yearsOf(resume: number): number | null;
}

/** `kept` has a 1 for each resume that is still in question. Those that fail are set to 0. */
export type Sieve = (kept: Uint8Array, usage: Usage) => void;

const COMPARE: Record<Years['comparison'], (has: number, asked: number) => boolean> = {
  '>=': (has, asked) => has >= asked,
  '>': (has, asked) => has > asked,
  '<=': (has, asked) => has <= asked,
  '<': (has, asked) => has < asked,
};

function using(term: number): Sieve {
  return (kept, { uses }) => {
    const own = uses[term];
    for (let resume = 0; resume < kept.length; resume++) if (!own?.[resume]) kept[resume] = 0;
  };
}

function withYears({ comparison, years: asked }: Years): Sieve {
  return (kept, { yearsOf }) => {
    for (let resume = 0; resume < kept.length; resume++) {
      const years = kept[resume] ? yearsOf(resume) : null;
      if (years === null || !COMPARE[comparison](years, asked)) kept[resume] = 0;
    }
  };
}

function not(sieve: Sieve): Sieve {
  return (kept, usage) => {
    const passed = kept.slice();
    sieve(passed, usage);
    for (let resume = 0; resume < kept.length; resume++) if (passed[resume]) kept[resume] = 0;
  };
}

function all(sieves: Sieve[]): Sieve {
  return (kept, usage) => {
    for (const sieve of sieves) sieve(kept, usage);
  };
}

export function sieveOf(query: Query, termOf: (words: Words) => number): Sieve {
  if (query.kind === 'words') return using(termOf(query));
  if (query.kind === 'years') return withYears(query);
  if (query.kind === 'not') return not(sieveOf(query.part, termOf));
  const parts = query.parts.map((part) => sieveOf(part, termOf));
  return query.kind === 'any' ? not(all(parts.map(not))) : all(parts);
}
