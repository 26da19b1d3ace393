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

/** Few queries ask, so they are counted only then. */
type YearsOf = () => number | null;

/** What one use of a word adds. `doubtful` is "no experience of", somebody else's, or the verb "excel". */
const USE = { title: 30, plain: 10, doubtful: 1 };
/** Having held a title that was asked for says as much as this many other terms. */
const TITLE_TERM = 3;

const COMPARE: Record<Years['comparison'], (has: number, asked: number) => boolean> = {
  '>=': (has, asked) => has >= asked,
  '>': (has, asked) => has > asked,
  '<=': (has, asked) => has <= asked,
  '<': (has, asked) => has < asked,
};

function worthOf({ inTitle }: QueryWording, isTitle: boolean, stance: number): number {
  if (isTitle) return USE.title;
  return inTitle ? 0 : stance === Stance.held || stance === Stance.self ? USE.plain : USE.doubtful;
}

/** `uses` has a run of `terms` for each resume. */
function countUses(
  segment: Segment,
  postings: Uint32Array,
  wording: QueryWording,
  uses: Uint32Array,
  terms: number,
): void {
  for (let at = 0; at < postings.length; at++) {
    const posting = postings[at] ?? 0;
    if (wording.isDoubtful && stanceOf(posting) === Stance.everyday) continue;
    const use = segment.resumeAt(posting) * terms + wording.term;
    uses[use] = (uses[use] ?? 0) + worthOf(wording, isInTitle(posting), stanceOf(posting));
  }
}

/** "Budget planning" is one use of "budget", not two, and so need not be looked for. */
function isPartOf({ term, isDoubtful, slots: [word, second] }: QueryWording, phrase: QueryWording): boolean {
  if (!word || second || isDoubtful || term !== phrase.term || phrase.slots.length === 1) return false;
  return phrase.slots.some(({ forms }) =>
    [...forms].every(([key, some]) => [...some].every((form) => word.forms.get(key)?.has(form))),
  );
}

function hasAny(uses: Uint32Array, first: number, terms: number): boolean {
  for (let term = 0; term < terms; term++) if (uses[first + term] !== 0) return true;
  return false;
}

/** Whether a resume with none of the query's words surely fails it, as most of a library then do. */
function needsWords(query: Query): boolean {
  if (query.kind === 'years' || query.kind === 'not') return false;
  if (query.kind === 'words') return true;
  return query.kind === 'any' ? query.parts.every(needsWords) : query.parts.some(needsWords);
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
  /** `uses` has each term's weighted uses in one resume, from `first` on. */
  private readonly holds: (uses: Uint32Array, first: number, yearsOf: YearsOf) => boolean;
  private readonly needsWords: boolean;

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
    this.holds = this.testOf(query);
    this.needsWords = needsWords(query);
  }

  /** Null when the resume does not match. Having more of the terms counts for more than repeating one. */
  relevance({ packed, name, correctedTitle, years }: Searchable): number | null {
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
    return this.weigh(uses, 0, () => years);
  }

  /** Tells the same of any resume of a segment, by its number there, without reading one. */
  relevanceIn(segment: Segment): (resume: number, yearsOf: YearsOf) => number | null {
    const { size } = this.terms;
    const uses = new Uint32Array(segment.size * size);
    for (const wording of this.counted) {
      for (const postings of segment.find(wording.slots)) countUses(segment, postings, wording, uses, size);
    }
    return (resume, yearsOf) =>
      this.needsWords && !hasAny(uses, resume * size, size) ? null : this.weigh(uses, resume * size, yearsOf);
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

  private weigh(uses: Uint32Array, first: number, yearsOf: YearsOf): number | null {
    if (!this.holds(uses, first, yearsOf)) return null;
    let relevance = 0;
    for (let term = 0; term < this.weights.length; term++) {
      relevance += (this.weights[term] ?? 0) * (1 - USE.plain / (USE.plain + (uses[first + term] ?? 0)));
    }
    return relevance;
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

  private testOf(query: Query): Searcher['holds'] {
    if (query.kind === 'words') {
      const term = this.termOf(query);
      return (uses, first) => uses[first + term] !== 0;
    }
    if (query.kind === 'years') {
      return (_uses, _first, yearsOf) => {
        const years = yearsOf();
        return years !== null && COMPARE[query.comparison](years, query.years);
      };
    }
    if (query.kind === 'not') {
      const holds = this.testOf(query.part);
      return (uses, first, yearsOf) => !holds(uses, first, yearsOf);
    }
    const tests = query.parts.map((part) => this.testOf(part));
    const settling = query.kind === 'any';
    return (uses, first, yearsOf) => {
      for (const holds of tests) if (holds(uses, first, yearsOf) === settling) return settling;
      return !settling;
    };
  }
}
