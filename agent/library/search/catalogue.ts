import { FirstFew, mapPolitely } from '../../../common/sequences.ts';
import { Career, yearsOfWork } from '../../matching/evidence/career.ts';
import { monthNumber } from '../../matching/language/months.ts';
import type { Tokeniser } from '../../matching/language/tokeniser.ts';
import { packLabel, type Searcher } from '../../matching/query/searcher.ts';
import type { PackedResume } from '../../matching/score/assessment.ts';
import { type Glance, glanceOf } from '../glance/glance.ts';
import type { Library } from '../library.ts';
import type { Inventory } from '../store/inventory.ts';
import type { Candidate } from '../store/stock.ts';
import { ageInMonths } from './age.ts';

/** One person, as search shows them: with the user's corrections, as of a day. */
export interface CatalogueEntry {
  id: string;
  name: string | null;
  file: string;
  latestTitle: string | null;
  years: number | null;
  /** The day on which the resume was last saved. */
  dated: string;
  /** In whole months. */
  ageMonths: number;
  glance: Glance;
}

/** In no order, and side by side: an object for each of tens of thousands would keep the collector busy. */
export interface Matches {
  found: Candidate[];
  relevances: number[];
}

export interface Match {
  candidate: Candidate;
  relevance: number;
}

/** The whole library on one day. What it works out of a person, it keeps. */
export class Catalogue {
  private readonly glances = new Map<Candidate, Glance>();
  private readonly month: number;
  /** By place in the inventory. Undefined until somebody asks. */
  private readonly years: (number | null | undefined)[];

  constructor(
    readonly inventory: Inventory,
    readonly day: string,
    private readonly library: Library,
    private readonly tokeniser: Tokeniser,
  ) {
    this.month = monthNumber(day);
    this.years = new Array(inventory.candidates.length).fill(undefined);
  }

  glanceOf(candidate: Candidate): Glance {
    const glance =
      this.glances.get(candidate) ??
      glanceOf(candidate, this.library.correctionsOf(candidate.id), { asOf: this.day, blind: false });
    this.glances.set(candidate, glance);
    return glance;
  }

  entryOf(candidate: Candidate, packed: PackedResume): CatalogueEntry {
    const { id, file, dated, document } = candidate;
    const corrections = this.library.correctionsOf(id);
    return {
      id,
      name: corrections?.name ?? document.name,
      file,
      latestTitle: corrections?.latest_title ?? document.latestTitle,
      years: yearsOfWork(new Career(packed, this.month), corrections),
      dated,
      ageMonths: ageInMonths(dated, this.day),
      glance: this.glanceOf(candidate),
    };
  }

  /** The postings know nothing of corrections, so the few people who have any are read one by one. */
  async matching(searcher: Searcher): Promise<Matches> {
    const { candidates, find } = this.inventory;
    const { segments, segmentAt, resumeAt } = await this.library.indexOf(candidates);
    const relevanceBySegment = await mapPolitely(segments, (segment) => searcher.relevanceIn(segment));
    const corrected = new Set(this.library.corrected().flatMap((id) => find(id) ?? []));
    const matches: Matches = { found: [], relevances: [] };
    function add(candidate: Candidate, relevance: number | null): void {
      if (relevance === null) return;
      matches.found.push(candidate);
      matches.relevances.push(relevance);
    }
    for (const candidate of corrected) add(candidate, this.correctedRelevance(candidate, searcher));

    let place = 0;
    const yearsHere = (): number | null => {
      const outline = segments[segmentAt[place] ?? -1]?.outline(resumeAt[place] ?? 0);
      if (outline && this.years[place] === undefined) this.years[place] = yearsOfWork(new Career(outline, this.month));
      return this.years[place] ?? null;
    };
    for (; place < candidates.length; place++) {
      const relevance = relevanceBySegment[segmentAt[place] ?? -1]?.(resumeAt[place] ?? 0, yearsHere) ?? null;
      const candidate = relevance === null ? undefined : candidates[place];
      if (candidate && (corrected.size === 0 || !corrected.has(candidate))) add(candidate, relevance);
    }
    return matches;
  }

  private correctedRelevance(candidate: Candidate, searcher: Searcher): number | null {
    const packed = this.library.packedOf(candidate.document.hash);
    if (!packed) return null;
    const { name, years } = this.entryOf(candidate, packed);
    const title = this.library.correctionsOf(candidate.id)?.latest_title;
    const label = (text: string) => packLabel(this.tokeniser.tokenise(text));
    const correctedTitle = title ? label(title) : null;
    return searcher.relevance({ packed, years, name: label(name ?? ''), correctedTitle });
  }
}

/** The best first, and among equals the newest resumes. */
export function bestOf({ found, relevances }: Matches, count: number): Match[] {
  const best = new FirstFew(count, compareMatches);
  for (let at = 0; at < found.length; at++) {
    const relevance = relevances[at] ?? 0;
    const candidate = relevance < (best.last?.relevance ?? 0) ? undefined : found[at];
    if (candidate) best.offer({ candidate, relevance });
  }
  return best.sorted();
}

function compareMatches(a: Match, b: Match): number {
  if (a.relevance !== b.relevance) return b.relevance - a.relevance;
  if (a.candidate.dated !== b.candidate.dated) return a.candidate.dated < b.candidate.dated ? 1 : -1;
  return a.candidate.file < b.candidate.file ? -1 : 1;
}
