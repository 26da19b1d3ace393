import type { Span } from '../../../common/document.ts';
import { endOf, formsOf, Place, packToken, passagesOf, placeOf, Stance, stanceOf, tokensOf } from '../index/packed.ts';
import type { Token } from '../language/tokeniser.ts';
import type { Profile } from '../resume/profile.ts';
import type { PackedResume } from '../score/assessment.ts';
import type { Mention } from '../vocabulary/term.ts';
import { Finder, type PackedText, type QueryWording } from './finder.ts';
import { type Query, spellOut, type Words, wordsIn, type Years } from './query.ts';
import { type QueryVocabulary, wordingsOf } from './wordings.ts';

/** What is searched of one person. */
export interface Searchable {
  packed: PackedResume;
  /** From `packLabel`. A packed resume leaves the name out. */
  name: PackedText;
  /** From `packLabel`: the latest title, where the user corrected it. */
  correctedTitle: PackedText | null;
  years: number | null;
}

/** Where a text has one of the words or phrases that the query wants. */
export interface Occurrence extends Span {
  term: number;
}

/** What one use of a word adds. `doubtful` is "no experience of", somebody else's, or the verb "excel". */
const USE = { title: 3, plain: 1, doubtful: 0.1 };
/** Having held a title that was asked for says as much as this many other terms. */
const TITLE_TERM = 3;

const COMPARE: Record<Years['comparison'], (has: number, asked: number) => boolean> = {
  '>=': (has, asked) => has >= asked,
  '>': (has, asked) => has > asked,
  '<=': (has, asked) => has <= asked,
  '<': (has, asked) => has < asked,
};

/** Packs words for the finder, with no regard to what their sentence says of them. */
export function packLabel(tokens: Token[]): PackedText {
  const endsPhrase = ({ before }: Token): boolean => before === 'comma' || before === 'stop';
  return {
    tokens: new Uint32Array(tokens.map((token) => packToken(token.key, Stance.held, endsPhrase(token), false))),
    forms: new Uint16Array(tokens.map(({ form }) => form)),
  };
}

/** One query, ready to be put to many resumes. */
export class Searcher {
  /** What else each known term finds. */
  readonly synonyms: { term: string; also: string[] }[] = [];
  private readonly terms = new Map<string, number>();
  /** The weight of each term that counts for a resume. */
  private readonly wanted = new Map<number, number>();
  private readonly finder: Finder;
  /** For each term, its weighted uses in the resume that is being read. */
  private readonly uses: Float64Array;
  private readonly holds: (years: number | null) => boolean;

  constructor(
    readonly query: Query,
    private readonly queryVocabulary: QueryVocabulary,
  ) {
    const wordings: QueryWording[] = [];
    for (const { words, wanted } of wordsIn(query)) {
      if (!this.terms.has(spellOut(words))) wordings.push(...this.learn(words));
      if (wanted) this.wanted.set(this.termOf(words), words.inTitle ? TITLE_TERM : 1);
    }
    this.finder = new Finder(wordings);
    this.uses = new Float64Array(this.terms.size);
    this.holds = this.testOf(query);
  }

  /** Null when the resume does not match. Having more of the terms counts for more than repeating one. */
  relevance({ packed, name, correctedTitle, years }: Searchable): number | null {
    const { uses } = this;
    const count = ({ term, inTitle }: QueryWording, isTitle: boolean, stance: number = Stance.held): void => {
      const isOwn = stance === Stance.held || stance === Stance.self;
      if (isTitle || !inTitle)
        uses[term] = (uses[term] ?? 0) + (isTitle ? USE.title : isOwn ? USE.plain : USE.doubtful);
    };
    const tokens = tokensOf(packed);
    const passages = passagesOf(packed);
    let passage = 0;
    uses.fill(0);
    this.finder.scan({ tokens, forms: formsOf(packed) }, (wordings, at) => {
      while (passage < passages.length - 1 && endOf(passages[passage] ?? 0) <= at) passage++;
      count(wordings, placeOf(passages[passage] ?? 0) === Place.title, stanceOf(tokens[at] ?? 0));
    });
    this.finder.scan(name, (wordings) => count(wordings, false));
    if (correctedTitle) this.finder.scan(correctedTitle, (wordings) => count(wordings, true));
    if (!this.holds(years)) return null;

    let relevance = 0;
    for (const [term, weight] of this.wanted) relevance += weight * (1 - 1 / (1 + (uses[term] ?? 0)));
    return relevance;
  }

  /** In order. They may overlap. */
  occurrences(text: string, { roles }: Profile): Occurrence[] {
    if (this.wanted.size === 0) return [];
    const { vocabulary } = this.queryVocabulary;
    const tokens = vocabulary.tokeniser.tokenise(text);
    const found: Occurrence[] = [];
    let mistaken: Mention[] | undefined;
    this.finder.scan(packLabel(tokens), ({ term, inTitle, slots, isDoubtful }, at) => {
      if (isDoubtful) mistaken ??= vocabulary.sift(tokens).falseFriends;
      if (isDoubtful && mistaken?.some(({ from }) => from === at)) return;
      const [start = 0, end = 0] = [tokens[at]?.start, tokens[at + slots.length - 1]?.end];
      const isInPlace = !inTitle || roles.some(({ titleSpan }) => titleSpan.start <= start && start < titleSpan.end);
      if (this.wanted.has(term) && isInPlace) found.push({ term, start, end });
    });
    return found;
  }

  private learn(words: Words): QueryWording[] {
    const term = this.terms.size;
    this.terms.set(spellOut(words), term);
    const { wordings, also } = wordingsOf(words, this.queryVocabulary);
    const isNew = also.length > 0 && !this.synonyms.some((known) => known.term === words.text);
    if (isNew) this.synonyms.push({ term: words.text, also });
    return wordings.map((wording) => ({ ...wording, term, inTitle: words.inTitle }));
  }

  private termOf(words: Words): number {
    return this.terms.get(spellOut(words)) ?? -1;
  }

  private testOf(query: Query): (years: number | null) => boolean {
    if (query.kind === 'words') {
      const term = this.termOf(query);
      return () => this.uses[term] !== 0;
    }
    if (query.kind === 'years') return (years) => years !== null && COMPARE[query.comparison](years, query.years);
    if (query.kind === 'not') {
      const holds = this.testOf(query.part);
      return (years) => !holds(years);
    }
    const tests = query.parts.map((part) => this.testOf(part));
    if (query.kind === 'all') return (years) => tests.every((holds) => holds(years));
    return (years) => tests.some((holds) => holds(years));
  }
}
