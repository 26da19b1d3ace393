import { KeyTable } from '../evidence/key-table.ts';
import { continuesTerm, isAfterBreak, keyOf, type PackedText, Stance, stanceOf } from '../index/packed.ts';
import type { Wording } from './wordings.ts';

/** One way of writing one of a query's words or phrases. */
export interface QueryWording extends Wording {
  /** Which word or phrase of the query. */
  term: number;
  inTitle: boolean;
}

/** Finds all of a query's wordings in one pass over packed tokens. */
export class Finder {
  private readonly firstKeys: KeyTable;
  /** By the number of their first key. */
  private readonly wordings: QueryWording[][];

  constructor(wordings: QueryWording[]) {
    const firstKeysOf = ({ slots }: QueryWording): number[] => [...(slots[0]?.forms.keys() ?? [])];
    this.firstKeys = new KeyTable(wordings.flatMap(firstKeysOf));
    this.wordings = this.firstKeys.keys.map(() => []);
    for (const each of wordings)
      for (const key of firstKeysOf(each)) this.wordings[this.firstKeys.find(key)]?.push(each);
  }

  /** Reports each wording with the token where it starts, in order. The caller knows which tokens are titles. */
  scan(text: PackedText, found: (wordings: QueryWording, at: number) => void): void {
    const { tokens } = text;
    const { firstKeys } = this;
    for (let at = firstKeys.nextIn(tokens, 0); at < tokens.length; at = firstKeys.nextIn(tokens, at + 1)) {
      const number = firstKeys.find(keyOf(tokens[at] ?? 0));
      if (number < 0) continue;
      for (const wordings of this.wordings[number] ?? []) if (standsAt(wordings, text, at)) found(wordings, at);
    }
  }
}

function standsAt({ slots, isDoubtful }: Wording, { tokens, forms }: PackedText, at: number): boolean {
  // What was typed is found wherever it stands, but "Golang" must not find "go-live".
  if (isDoubtful && stanceOf(tokens[at] ?? 0) === Stance.everyday) return false;
  for (let step = 0; step < slots.length; step++) {
    const token = tokens[at + step];
    const slot = slots[step];
    if (token === undefined || !slot?.forms.get(keyOf(token))?.has(forms[at + step] ?? 0)) return false;
    if (step > 0 && isAfterBreak(token) && !continuesTerm(token) && !slot.mayFollowBreak) return false;
  }
  return true;
}
