/** How well the posts that a person has held fit the job's title and level. */

import type { Career } from '../evidence/career.ts';
import { KeyTable } from '../evidence/key-table.ts';
import { standsAt } from '../evidence/word-order.ts';
import { HEADLINE } from '../index/outline.ts';
import {
  continuesTerm,
  endOf,
  keyOf,
  Place,
  packToken,
  passagesOf,
  placeOf,
  roleOf,
  Stance,
  shortKey,
  stanceOf,
  tokensOf,
} from '../index/packed.ts';
import type { Seniority } from '../job/ad.ts';
import type { Token } from '../language/tokeniser.ts';
import { AD_CUES, forceOf, wordsLike } from '../requirement/wording.ts';
import { isRank, Level, levelOf } from '../vocabulary/levels.ts';
import type { Spelling, Term } from '../vocabulary/term.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Brief, PackedResume } from './assessment.ts';
import { CONCEPT_WEIGHTS, HALF_LIFE_YEARS, LEVEL_COST, POST_SHARES, TITLE_FIT } from './weights.ts';

const SENIORITY_LEVELS: Record<Seniority, number> = {
  intern: Level.trainee,
  junior: Level.junior,
  mid: Level.middle,
  senior: Level.senior,
  lead: Level.senior,
  manager: Level.manager,
  executive: Level.director,
};

/** An undated post is taken to have lasted this long. */
const UNDATED_YEARS = 2;
/** After a dash or a comma, a job's title usually goes on to its shift or its place. */
const AFTERTHOUGHT = 0.25;

const OTHER_NAME = ' / ';

interface TitleWord {
  bit: number;
  share: number;
}

interface KnownTitle {
  keys: number[];
  nature: 'title';
  order: 'fixed';
  fit: number;
}

export class TitleMatch {
  readonly level: number;
  /** Those of the vocabulary's files that know something in the job's title. */
  readonly occupations: ReadonlySet<string>;
  /** Of the words that can add to a fit. */
  private readonly keys: KeyTable;
  /** By the number of a key: the word of the job's title that it stands for, and the titles that start with it. */
  private readonly meanings: { word: TitleWord | undefined; titles: KnownTitle[] }[];

  constructor(
    { title, ad }: Pick<Brief, 'title' | 'ad'>,
    private readonly vocabulary: Vocabulary,
  ) {
    const tokens = vocabulary.tokeniser.tokenise(title);
    // "Storekeeper / Warehouse Supervisor" is open to a storekeeper.
    const names = title.split(OTHER_NAME).map((name) => vocabulary.tokeniser.tokenise(name));
    const usual = SENIORITY_LEVELS[names.length > 1 ? 'mid' : (ad.seniority ?? 'mid')];
    this.level = Math.min(...names.map((name) => levelOf(name) ?? usual));
    this.occupations = new Set(vocabulary.find(tokens).map(({ term }) => term.occupation));
    const [words, titles] = [titleWordsOf(names[0] ?? [], vocabulary), knownTitlesOf(tokens, vocabulary)];
    this.keys = new KeyTable([...words.keys(), ...titles.keys()]);
    this.meanings = this.keys.keys.map((key) => ({ word: words.get(key), titles: titles.get(key) ?? [] }));
  }

  /** From 0 to 1 for each role, latest first; and for the line at the top, which some resumes have instead of roles. */
  fits(packed: PackedResume, roleCount: number): { roles: number[]; headline: number } {
    const tokens = tokensOf(packed);
    const passages = passagesOf(packed);
    const fits = { roles: new Array<number>(roleCount).fill(0), headline: 0 };
    let start = 0;
    for (let passage = 0; passage < passages.length; passage++) {
      const marks = passages[passage] ?? 0;
      const end = endOf(marks);
      if (placeOf(marks) === Place.title) {
        fits.roles[roleOf(marks)] = Math.max(fits.roles[roleOf(marks)] ?? 0, this.fitOf(tokens, start, end));
      } else if (passage < HEADLINE.passages && placeOf(marks) === Place.summary) {
        fits.headline = Math.max(fits.headline, this.fitOf(tokens, start, Math.min(end, start + HEADLINE.words)));
      }
      start = end;
    }
    return fits;
  }

  /** No less than `careerFit` gives, and far quicker, since it reads no dates. */
  ceilingOf(packed: PackedResume): number {
    const { roles, headline } = this.fits(packed, 0);
    return roles.reduce((best, fit) => Math.max(best, fit), headline * TITLE_FIT.headline);
  }

  /** For a title that the user typed. */
  fitOfText(title: string): { fit: number; level: number } {
    const tokens = this.vocabulary.tokeniser.tokenise(title);
    const packed = Uint32Array.from(tokens, ({ key }) => packToken(key, Stance.held, false, false));
    return { fit: this.fitOf(packed, 0, packed.length), level: levelOf(tokens) ?? Level.middle };
  }

  private fitOf(tokens: Uint32Array, from: number, to: number): number {
    let [byTerm, byWords, seen] = [0, 0, 0];
    for (let at = from; at < to; at++) {
      const token = tokens[at] ?? 0;
      const number = this.keys.find(keyOf(token));
      const meaning = number < 0 ? undefined : this.meanings[number];
      if (!meaning || stanceOf(token) === Stance.others || stanceOf(token) === Stance.wished) continue;
      const { word, titles } = meaning;
      if (word && !(seen & word.bit)) [byWords, seen] = [byWords + word.share, seen | word.bit];
      if (continuesTerm(token) || stanceOf(token) === Stance.everyday) continue;
      for (const title of titles) {
        if (title.fit <= byTerm) continue;
        if (standsAt(title, tokens, at)) byTerm = title.fit;
        else if (standsApart(title.keys, tokens, from, to)) byTerm = Math.max(byTerm, TITLE_FIT.apart * title.fit);
      }
    }
    // Either is enough by itself, and the other breaks ties: "cost accountant" fits a cost accountant's job best.
    return 0.8 * Math.max(byTerm, byWords) + 0.2 * Math.min(1, byWords + byTerm / 2);
  }
}

/** By each key that can stand for it. */
function titleWordsOf(tokens: Token[], { tokeniser }: Vocabulary): Map<number, TitleWord> {
  const byKey = new Map<number, TitleWord>();
  const turn = tokens.findIndex(({ before }, at) => at > 1 && ['comma', 'bracket', 'stop'].includes(before));
  const words = tokens.slice(0, MOST_TITLE_WORDS).flatMap((token, at) => {
    if (forceOf(token) === 'none' || isRank(token) || /^\d/.test(token.word)) return [];
    const weight = AD_CUES.has('post', token) ? CONCEPT_WEIGHTS.general : CONCEPT_WEIGHTS.word;
    return [{ token, weight: weight * (turn >= 0 && at >= turn ? AFTERTHOUGHT : 1) }];
  });
  const total = words.reduce((sum, { weight }) => sum + weight, 0);
  words.forEach(({ token, weight }, at) => {
    for (const key of [token.key, ...tokeniser.keysOf(wordsLike(token).join(' '))].map(shortKey)) {
      if (!byKey.has(key)) byKey.set(key, { bit: 1 << at, share: weight / total });
    }
  });
  return byKey;
}

/** By their first key. */
function knownTitlesOf(title: Token[], vocabulary: Vocabulary): Map<number, KnownTitle[]> {
  const known = new Map<number, KnownTitle[]>();
  for (const [term, fit] of fitsByTerm(title, vocabulary)) {
    for (const { text } of term.spellings) {
      const keys = vocabulary.tokeniser.keysOf(text).map(shortKey);
      const [first = 0] = keys;
      known.set(first, [...(known.get(first) ?? []), { keys, nature: 'title', order: 'fixed', fit }]);
    }
  }
  return known;
}

const MOST_TITLE_WORDS = 30;

/** "Executive – IT" and "IT Support Executive" have the words of "IT executive". In "IT Sales Manager", the manager is of sales. */
function standsApart(keys: number[], tokens: Uint32Array, from: number, to: number): boolean {
  const isFree = (token: number): boolean => !continuesTerm(token) && stanceOf(token) <= Stance.self;
  function has(key: number): boolean {
    for (let at = from; at < to; at++) if (keyOf(tokens[at] ?? 0) === key && isFree(tokens[at] ?? 0)) return true;
    return false;
  }
  return keys.length > 1 && keys.every(has);
}

/** "Desktop and network engineer" is a desktop engineer and a network engineer. */
function postsWithin(title: Token[], vocabulary: Vocabulary): Term[] {
  const keys = new Set(title.map(({ key }) => key));
  const isWithin = ({ text }: Spelling): boolean => {
    const own = vocabulary.tokeniser.keysOf(text);
    return own.length > 1 && own.every((key) => keys.has(key));
  };
  return vocabulary.terms.filter(({ family, spellings }) => family !== null && spellings.some(isWithin));
}

/** What each term that the vocabulary relates to the job's title says of a post that bears it. */
function fitsByTerm(title: Token[], vocabulary: Vocabulary): Map<Term, number> {
  const fits = new Map<Term, number>();
  const note = (terms: Term[], fit: number): void => {
    for (const term of terms) fits.set(term, Math.max(fit, fits.get(term) ?? 0));
  };
  const named = vocabulary.find(title).map(({ term }) => term);
  const written = named.filter(({ family }) => family !== null);
  const posts = written.length > 0 ? written : postsWithin(title, vocabulary);
  for (const post of posts) {
    const { family } = post;
    const others = vocabulary.terms.filter((term) => term.family !== null);
    note(
      others.filter((term) => vocabulary.areNeighbours(family ?? '', term.family ?? '')),
      TITLE_FIT.neighbour,
    );
    note(
      vocabulary.proves(post).filter(({ kind }) => kind === 'field'),
      TITLE_FIT.field,
    );
    note(
      others.filter((term) => term.family === family),
      TITLE_FIT.family,
    );
    note([post, ...vocabulary.provedBy(post).filter((term) => term.family !== null)], TITLE_FIT.same);
  }
  // "Digital Marketing Intern" names no post, but a line of work.
  if (posts.length === 0) for (const work of named) note([work, ...vocabulary.provedBy(work)], TITLE_FIT.family);
  return fits;
}

export interface Post {
  fit: number;
  level: number;
  years: number;
}

export function postsOf(career: Career, fits: number[]): Post[] {
  return career.roles.map((role, at) => {
    const period = career.period(role);
    return {
      fit: fits[at] ?? 0,
      level: role.level,
      years: period ? (period.last - period.first + 1) / 12 : UNDATED_YEARS,
    };
  });
}

/** From 0 to 1: the best post, the latest, and all of them with recent years counting more. */
export function careerFit(posts: Post[], headline: number, jobLevel: number): number {
  const claimed = headline * TITLE_FIT.headline;
  if (!posts[0]) return claimed;
  let [best, weighted, weights, recency] = [claimed, 0, 0, 1];
  for (const post of posts) {
    const fit = fitAtLevel(post, jobLevel);
    const next = recency * 0.5 ** (post.years / HALF_LIFE_YEARS);
    best = Math.max(best, fit);
    weighted += fit * (recency - next);
    weights += recency - next;
    recency = next;
  }
  const latest = fitAtLevel(posts[0], jobLevel);
  return POST_SHARES.best * best + POST_SHARES.latest * latest + (POST_SHARES.career * weighted) / weights;
}

function fitAtLevel({ fit, level }: Post, jobLevel: number): number {
  const [below, above] = [Math.max(0, jobLevel - level), Math.max(0, level - jobLevel - 1)];
  return fit * (1 - LEVEL_COST.below * below - LEVEL_COST.above * above);
}
