import { interned } from '../language/interned.ts';
import { linesOf } from '../language/lines.ts';
import type { Token } from '../language/tokeniser.ts';

/** The named lists of a data file whose lines read `list: wording, wording`. Words are compared unstemmed. */
export class Cues<List extends string> {
  /** By list, then by first word; the longest wording first. */
  private readonly lists = new Map<string, Map<string, string[][]>>();
  private readonly firstWords = new Set<string>();

  constructor(file: string) {
    for (const line of linesOf(file)) {
      const [list = '', wordings = ''] = line.split(': ');
      for (const wording of wordings.split(', ')) this.add(interned(list), wording.split(' ').map(interned));
    }
  }

  /** How many tokens, from `at`, spell a wording of the list; 0 when none does. */
  lengthAt(list: List, tokens: readonly Token[], at: number): number {
    const wordings = this.lists.get(list)?.get(tokens[at]?.word ?? '');
    return wordings ? longestOf(wordings, tokens, at) : 0;
  }

  /** Whether the token alone is a wording of the list. */
  has(list: List, token: Pick<Token, 'word'> | undefined): boolean {
    return token !== undefined && this.lists.get(list)?.get(token.word)?.at(-1)?.length === 1;
  }

  occursIn(list: List, tokens: readonly Token[]): boolean {
    const byFirstWord = this.lists.get(list);
    return tokens.some(({ word }, at) => byFirstWord?.has(word) && this.lengthAt(list, tokens, at) > 0);
  }

  firstWordsOf(list: List): string[] {
    return [...(this.lists.get(list)?.keys() ?? [])];
  }

  /** A quick test that rules out most words. */
  mayStartAt(token: Token): boolean {
    return this.firstWords.has(token.word);
  }

  private add(list: string, words: string[]): void {
    const [first = ''] = words;
    const byFirstWord = this.lists.get(list) ?? new Map<string, string[][]>();
    const wordings = [...(byFirstWord.get(first) ?? []), words].sort((a, b) => b.length - a.length);
    this.lists.set(list, byFirstWord.set(first, wordings));
    this.firstWords.add(first);
  }
}

function longestOf(wordings: string[][], tokens: readonly Token[], at: number): number {
  return wordings.find((words) => words.every((word, step) => tokens[at + step]?.word === word))?.length ?? 0;
}
