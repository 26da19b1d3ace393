import type { Token, Tokeniser } from '../language/tokeniser.ts';
import { Ambiguity } from './ambiguity.ts';
import type { Clues, Mention, Spelling, Term } from './term.ts';

interface Entry {
  term: Term;
  spelling: Spelling;
  tokens: Token[];
  /** The key of its second token, which rules out most of the spellings that begin alike. */
  secondKey: number | undefined;
}

/** "adviser", "advisor" */
const AGENT_NOUN = /[eo]r$/;

/** The terms that we know, how they are written, and what they prove. */
export class Vocabulary {
  private readonly byName = new Map<string, Term>();
  private readonly byFirstKey = new Map<number, Entry[]>();
  private readonly impliedBy = new Map<string, Term[]>();
  private readonly ambiguity: Ambiguity;

  constructor(
    readonly tokeniser: Tokeniser,
    terms: Term[],
    clues: Clues[],
    private readonly neighbours: ReadonlyMap<string, string[]>,
  ) {
    this.ambiguity = new Ambiguity(clues, tokeniser);
    for (const term of terms) this.add(term);
  }

  get terms(): Term[] {
    return [...this.byName.values()];
  }

  /** The terms that a text names: from left to right, the longest at each place, ambiguous spellings settled. */
  find(tokens: Token[]): Mention[] {
    return this.sift(tokens).mentions;
  }

  /** Also gives the places where an ambiguous spelling has another sense: "I excel at", "lowered CPA". */
  sift(tokens: Token[]): { mentions: Mention[]; falseFriends: Mention[] } {
    const lookalikes = this.lookalikes(tokens);
    const mistaken = this.ambiguity.falseAmong(lookalikes, tokens);
    return { mentions: lookalikes.filter((mention) => !mistaken.has(mention)), falseFriends: [...mistaken] };
  }

  /** The term of which this whole phrase is a spelling. */
  termFor(phrase: string): Term | null {
    const tokens = this.tokeniser.tokenise(phrase);
    const entry = this.longestAt(tokens, 0);
    return entry?.tokens.length === tokens.length ? entry.term : null;
  }

  /** Every other term that proves this one, nearest first: for SQL, PostgreSQL and then PostGIS. */
  provedBy(term: Term): Term[] {
    return reachable(term, ({ name }) => this.impliedBy.get(name) ?? []);
  }

  /** Every other term that this one proves, nearest first. */
  proves(term: Term): Term[] {
    return reachable(term, ({ implies }) => implies.flatMap((name) => this.byName.get(name) ?? []));
  }

  /** Whether people commonly move between two families of jobs. */
  areNeighbours(family: string, other: string): boolean {
    return Boolean(this.neighbours.get(family)?.includes(other) || this.neighbours.get(other)?.includes(family));
  }

  /** Makes wordings stand for each other. New ones join a known term; known terms come to prove each other. */
  addSynonyms(wordings: string[]): void {
    const phrases = wordings.map((wording) => wording.trim()).filter((text) => this.tokeniser.keysOf(text).length > 0);
    const [first] = phrases;
    if (first === undefined) return;
    const term = phrases.map((phrase) => this.termFor(phrase)).find(Boolean) ?? this.add(userTerm(first));
    for (const text of phrases) {
      const known = this.termFor(text);
      if (!known) {
        const spelling = { text, doubt: null };
        term.spellings.push(spelling);
        this.index(term, spelling);
      } else if (known !== term) {
        this.imply(known, term);
        this.imply(term, known);
      }
    }
  }

  private add(term: Term): Term {
    this.byName.set(term.name, term);
    for (const spelling of term.spellings) this.index(term, spelling);
    for (const name of term.implies) append(this.impliedBy, name, term);
    return term;
  }

  private index(term: Term, spelling: Spelling): void {
    const tokens = this.tokeniser.tokenise(spelling.text);
    append(this.byFirstKey, tokens[0]?.key, { term, spelling, tokens, secondKey: tokens[1]?.key });
  }

  private imply(term: Term, implied: Term): void {
    term.implies.push(implied.name);
    append(this.impliedBy, implied.name, term);
  }

  private lookalikes(tokens: Token[]): Mention[] {
    const mentions: Mention[] = [];
    for (let from = 0; from < tokens.length; ) {
      const entry = this.longestAt(tokens, from);
      const to = from + (entry?.tokens.length ?? 1);
      if (entry) mentions.push({ term: entry.term, spelling: entry.spelling, from, to });
      from = to;
    }
    return mentions;
  }

  private longestAt(tokens: Token[], from: number): Entry | null {
    let longest: Entry | null = null;
    const nextKey = tokens[from + 1]?.key;
    for (const entry of this.byFirstKey.get(tokens[from]?.key ?? -1) ?? []) {
      if (entry.secondKey !== undefined && entry.secondKey !== nextKey) continue;
      if (standsAt(entry, tokens, from) && (!longest || fitsBetter(entry, longest, tokens, from))) longest = entry;
    }
    return longest;
  }
}

/** A spelling runs over a line's end, since lines wrap, but not from one item of a list into the next. */
function standsAt({ tokens: expected, spelling, term }: Entry, tokens: Token[], from: number): boolean {
  for (let at = 1; at < expected.length; at++) {
    const token = tokens[from + at];
    if (!token || token.key !== expected[at]?.key || token.before === 'stop') return false;
    if (token.before === 'comma' && !spelling.text.includes(',')) return false;
  }
  return term.kind !== 'title' || namesAPerson(tokens[from + expected.length - 1], expected.at(-1));
}

/** "Java development" has the stems of "Java developer", and is no title. */
function namesAPerson(last: Token | undefined, expected: Token | undefined): boolean {
  const forms = [last?.word ?? '', last?.word.replace(/s$/, '') ?? ''];
  return forms.some((word) => word === expected?.word || AGENT_NOUN.test(word));
}

/** "Project manager" and "project management" have the same stems, so their endings decide; "managed" is the skill. */
function fitsBetter(entry: Entry, other: Entry, tokens: Token[], from: number): boolean {
  const likeness = ({ tokens: expected }: Entry): number =>
    expected.reduce((sum, { word }, at) => sum + sharedStart(word, tokens[from + at]?.word ?? ''), 0);
  const lead = entry.tokens.length - other.tokens.length || likeness(entry) - likeness(other);
  return lead === 0 ? other.term.kind === 'title' && entry.term.kind !== 'title' : lead > 0;
}

/** How many letters two words begin alike with, and one more if they are the same word. */
function sharedStart(word: string, other: string): number {
  let length = 0;
  while (length < word.length && word[length] === other[length]) length++;
  return word === other || `${word}s` === other ? length + 1 : length;
}

function userTerm(name: string): Term {
  return {
    name,
    kind: 'skill',
    occupation: 'user',
    family: null,
    spellings: [{ text: name, doubt: null }],
    implies: [],
  };
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function reachable(start: Term, next: (term: Term) => Term[]): Term[] {
  const seen = new Set([start]);
  for (const term of seen) for (const found of next(term)) seen.add(found);
  return [...seen].slice(1);
}
