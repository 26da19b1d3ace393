import type { Span } from '../../../common/document.ts';
import {
  endOf,
  formsOf,
  type PackedText,
  Place,
  packToken,
  passagesOf,
  placeOf,
  Stance,
  stanceOf,
  tokensOf,
} from '../index/packed.ts';
import { isInTitle, type Segment } from '../index/segment.ts';
import type { Token } from '../language/tokeniser.ts';
import type { Profile } from '../resume/profile.ts';
import type { PackedResume } from '../score/assessment.ts';
import type { Mention } from '../vocabulary/term.ts';
import { Finder, type QueryWording } from './finder.ts';
import { type Query, spellOut, type Words, wordsIn } from './query.ts';
import { type Sieve, sieveOf, type Usage } from './sieve.ts';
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

/** The relevance of a resume that does not match. Any other is 0 or more. */
export const NO_MATCH = -1;

/** What one use of a word adds. `doubtful` is "no experience of", somebody else's, or the verb "excel". */
const USE = { title: 30, plain: 10, doubtful: 1 };
/** Having held a title that was asked for says as much as this many other terms. */
const TITLE_TERM = 3;

function worthOf({ inTitle }: QueryWording, isTitle: boolean, stance: number): number {
  if (isTitle) return USE.title;
  return inTitle ? 0 : stance === Stance.held || stance === Stance.self ? USE.plain : USE.doubtful;
}

function countUses(segment: Segment, postings: Uint32Array, wording: QueryWording, uses: Uint32Array): void {
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] ?? 0;
    if (wording.isDoubtful && stanceOf(posting) === Stance.everyday) continue;
    const resume = segment.resumeAt(posting);
    uses[resume] = (uses[resume] ?? 0) + worthOf(wording, isInTitle(posting), stanceOf(posting));
  }
}

/** "Budget planning" is one use of "budget", not two, and so need not be looked for. */
function isPartOf({ term, isDoubtful, slots: [word, second] }: QueryWording, phrase: QueryWording): boolean {
  if (!word || second || isDoubtful || term !== phrase.term || phrase.slots.length === 1) return false;
  return phrase.slots.some(({ forms }) =>
    [...forms].every(([key, some]) => [...some].every((form) => word.forms.get(key)?.has(form))),
  );
}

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
  /** For each term, its weight if it counts for a resume, or else 0. */
  private readonly weights: number[] = [];
  private readonly wordings: QueryWording[] = [];
  /** Those that count as a use. The others are only marked. */
  private readonly counted: Set<QueryWording>;
  private readonly finder: Finder;
  private readonly sieve: Sieve;

  constructor(
    readonly query: Query,
    private readonly queryVocabulary: QueryVocabulary,
  ) {
    for (const { words, wanted } of wordsIn(query)) {
      if (!this.terms.has(spellOut(words))) this.learn(words);
      if (wanted) this.weights[this.termOf(words)] = words.inTitle ? TITLE_TERM : 1;
    }
    this.counted = new Set(this.wordings.filter((wording) => !this.wordings.some((word) => isPartOf(word, wording))));
    this.finder = new Finder(this.wordings);
    this.sieve = sieveOf(query, (words) => this.termOf(words));
  }

  /** Having more of the terms counts for more than repeating one. */
  relevance({ packed, name, correctedTitle, years }: Searchable): number {
    const uses = new Uint32Array(this.terms.size);
    const count = (wording: QueryWording, isTitle: boolean, stance: number = Stance.held): void => {
      if (this.counted.has(wording)) uses[wording.term] = (uses[wording.term] ?? 0) + worthOf(wording, isTitle, stance);
    };
    const tokens = tokensOf(packed);
    const passages = passagesOf(packed);
    let passage = 0;
    this.finder.scan({ tokens, forms: formsOf(packed) }, (wordings, at) => {
      while (passage < passages.length - 1 && endOf(passages[passage] ?? 0) <= at) passage++;
      count(wordings, placeOf(passages[passage] ?? 0) === Place.title, stanceOf(tokens[at] ?? 0));
    });
    this.finder.scan(name, (wordings) => count(wordings, false));
    if (correctedTitle) this.finder.scan(correctedTitle, (wordings) => count(wordings, true));
    return (
      this.weigh(1, { uses: Array.from(uses, (count) => Uint32Array.of(count)), yearsOf: () => years })[0] ?? NO_MATCH
    );
  }

  /** The same for each resume of a segment, by its number there, without reading one. */
  relevancesIn(segment: Segment, yearsOf: Usage['yearsOf']): Float64Array {
    const uses = this.weights.map((_, term) => {
      const own = new Uint32Array(segment.size);
      for (const wording of this.counted) {
        if (wording.term !== term) continue;
        for (const postings of segment.find(wording.slots)) countUses(segment, postings, wording, own);
      }
      return own;
    });
    return this.weigh(segment.size, { uses, yearsOf });
  }

  /** In order. They may overlap. */
  occurrences(text: string, { roles }: Profile): Occurrence[] {
    if (!this.weights.some(Boolean)) return [];
    const { vocabulary } = this.queryVocabulary;
    const tokens = vocabulary.tokeniser.tokenise(text);
    const found: Occurrence[] = [];
    let mistaken: Mention[] | undefined;
    this.finder.scan(packLabel(tokens), ({ term, inTitle, slots, isDoubtful }, at) => {
      if (isDoubtful) mistaken ??= vocabulary.sift(tokens).falseFriends;
      if (isDoubtful && mistaken?.some(({ from }) => from === at)) return;
      const [start = 0, end = 0] = [tokens[at]?.start, tokens[at + slots.length - 1]?.end];
      const isInPlace = !inTitle || roles.some(({ titleSpan }) => titleSpan.start <= start && start < titleSpan.end);
      if (this.weights[term] && isInPlace) found.push({ term, start, end });
    });
    return found;
  }

  private weigh(resumes: number, usage: Usage): Float64Array {
    const kept = new Uint8Array(resumes).fill(1);
    this.sieve(kept, usage);
    const relevances = new Float64Array(resumes).fill(NO_MATCH);
    for (let resume = 0; resume < resumes; resume++) {
      if (!kept[resume]) continue;
      let relevance = 0;
      for (let term = 0; term < this.weights.length; term++) {
        relevance += (this.weights[term] ?? 0) * (1 - USE.plain / (USE.plain + (usage.uses[term]?.[resume] ?? 0)));
      }
      relevances[resume] = relevance;
    }
    return relevances;
  }

  private learn(words: Words): void {
    const term = this.terms.size;
    this.terms.set(spellOut(words), term);
    const { wordings, also } = wordingsOf(words, this.queryVocabulary);
    const isNew = also.length > 0 && !this.synonyms.some((known) => known.term === words.text);
    if (isNew) this.synonyms.push({ term: words.text, also });
    this.weights.push(0);
    this.wordings.push(
      ...wordings.map(({ slots, isDoubtful }) => ({ slots, isDoubtful, term, inTitle: words.inTitle })),
    );
  }

  private termOf(words: Words): number {
    return this.terms.get(spellOut(words)) ?? -1;
  }
}
