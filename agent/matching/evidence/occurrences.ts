/** One pass over a packed resume, noting where each phrase's concepts stand. */

import {
  endOf,
  isCredential,
  isListed,
  keyOf,
  Place,
  passagesOf,
  placeOf,
  Stance,
  stanceOf,
  tokensOf,
} from '../index/packed.ts';
import type { PackedResume } from '../score/assessment.ts';
import type { Concept, Wording } from './concepts.ts';
import { KeyTable } from './key-table.ts';
import type { Phrase } from './subject.ts';
import { standsAt } from './word-order.ts';

/** What one passage shows of one phrase. */
export interface Occurrence {
  passage: number;
  /** The packed passage. */
  marks: number;
  /** A bit for each concept of the phrase. */
  concepts: number;
  /** The sum of their shares. */
  shown: number;
  /** `held`, `pending`, `lapsed` or `denied`. */
  stance: number;
  /** Where the first and the last of them stand among the resume's tokens. */
  token: number;
  lastToken: number;
  /** Something narrower stood for a concept: PostgreSQL for SQL. */
  isImplied: boolean;
  /** A job's title was among the words. */
  isTitle: boolean;
}

/** A phrase's sightings in the resume that was read last. */
interface PhraseHits {
  reading: number;
  occurrences: Occurrence[];
}

interface Target {
  wording: Wording;
  concept: Concept;
  bit: number;
  share: number;
  hits: PhraseHits;
}

const NONE: readonly Occurrence[] = [];

export class Occurrences {
  private readonly hitsByPhrase = new Map<Phrase, PhraseHits>();
  private readonly firstKeys: KeyTable;
  /** By the number of their first key. */
  private readonly targets: Target[][];
  private reading = 0;

  constructor(phrases: Phrase[]) {
    const targets = phrases.flatMap((phrase) => {
      const hits: PhraseHits = { reading: 0, occurrences: [] };
      this.hitsByPhrase.set(phrase, hits);
      return phrase.concepts.flatMap((concept, at) =>
        concept.wordings.map((wording) => ({ wording, concept, bit: 1 << at, share: phrase.shares[at] ?? 0, hits })),
      );
    });
    this.firstKeys = new KeyTable(targets.flatMap(({ wording }) => wording.keys.slice(0, 1)));
    this.targets = this.firstKeys.keys.map(() => []);
    for (const target of targets) this.targets[this.firstKeys.find(target.wording.keys[0] ?? 0)]?.push(target);
  }

  /** Forgets the last resume and reads this one. */
  read(packed: PackedResume): void {
    this.reading++;
    const tokens = tokensOf(packed);
    const passages = passagesOf(packed);
    const { firstKeys } = this;
    let passage = 0;
    let start = 0;
    for (let at = firstKeys.nextIn(tokens, 0); at < tokens.length; at = firstKeys.nextIn(tokens, at + 1)) {
      const number = firstKeys.find(keyOf(tokens[at] ?? 0));
      if (number < 0) continue;
      while (passage < passages.length && endOf(passages[passage] ?? 0) <= at) start = endOf(passages[passage++] ?? 0);
      const marks = passages[passage] ?? 0;
      for (const target of this.targets[number] ?? []) {
        if (!standsAt(target.wording, tokens, at)) continue;
        const stance = stanceTowards(target, stanceOf(tokens[at] ?? 0), marks, at - start);
        if (stance !== null) this.note(target, passage, marks, stance, at);
      }
    }
  }

  /** In the order of the resume. */
  of(phrase: Phrase): readonly Occurrence[] {
    const hits = this.hitsByPhrase.get(phrase);
    return hits?.reading === this.reading ? hits.occurrences : NONE;
  }

  private note(
    { hits, bit, share, wording }: Target,
    passage: number,
    marks: number,
    stance: number,
    token: number,
  ): void {
    if (hits.reading !== this.reading) {
      hits.reading = this.reading;
      hits.occurrences = [];
    }
    const { occurrences } = hits;
    const [isImplied, isTitle] = [wording.via === 'implied', wording.nature === 'title'];
    const last = occurrences.length > 0 ? occurrences[occurrences.length - 1] : undefined;
    if (last === undefined || last.passage !== passage || last.stance !== stance) {
      occurrences.push({
        passage,
        marks,
        concepts: bit,
        shown: share,
        stance,
        token,
        lastToken: token,
        isImplied,
        isTitle,
      });
      return;
    }
    last.isImplied ||= isImplied;
    last.isTitle ||= isTitle;
    if ((last.concepts & bit) === 0) {
      last.concepts |= bit;
      last.shown += share;
      last.lastToken = token;
    } else if (last.concepts === bit) {
      last.token = token;
      last.lastToken = token;
    }
  }
}

/** What the words say of the concept where they stand, `offset` tokens into their passage; null when they say nothing. */
function stanceTowards(
  { wording: { nature }, concept }: Target,
  stance: number,
  marks: number,
  offset: number,
): number | null {
  const place = placeOf(marks);
  if (place === Place.objective) return null;
  if (place === Place.employer || place === Place.blurb) return concept.isSetting ? Stance.held : null;
  switch (stance) {
    case Stance.held:
      return isOwn(nature, marks, offset) || (concept.aboutOthers && place === Place.role) ? stance : null;
    case Stance.self:
      return Stance.held;
    case Stance.everyday:
      return nature === 'word' || nature === 'general' ? Stance.held : null;
    case Stance.others:
      return concept.aboutOthers ? Stance.held : null;
    case Stance.wished:
      return null;
    default:
      return stance === Stance.denied && concept.aboutOthers ? Stance.held : stance;
  }
}

/** Titles outside a heading were sorted out when packing. In a role's description, a credential is usually somebody else's. */
function isOwn(nature: Wording['nature'], marks: number, offset: number): boolean {
  const place = placeOf(marks);
  if (nature === 'title') return place === Place.title;
  if (nature !== 'credential') return true;
  if (place === Place.aside) return isCredential(marks);
  return place !== Place.role || offset === 0 || isCredential(marks) || isListed(marks);
}
