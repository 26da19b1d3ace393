import { mapPolitely } from '../../../common/sequences.ts';
import { Career, yearsOfWork } from '../../matching/evidence/career.ts';
import type { Segment } from '../../matching/index/segment.ts';
import { monthNumber } from '../../matching/language/months.ts';
import type { Tokeniser } from '../../matching/language/tokeniser.ts';
import { NO_MATCH, packLabel, type Searcher } from '../../matching/query/searcher.ts';
import type { PackedResume } from '../../matching/score/assessment.ts';
import { type Glance, glanceOf } from '../glance/glance.ts';
import type { Library } from '../library.ts';
import type { Inventory } from '../store/inventory.ts';
import type { Candidate } from '../store/stock.ts';
import { ageInMonths } from './age.ts';
import { Matches } from './matches.ts';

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

/** The whole library on one day. What it works out of a person, it keeps. */
export class Catalogue {
  private readonly glances = new Map<Candidate, Glance>();
  private readonly month: number;
  /** By each resume's number in its segment. Undefined until somebody asks. */
  private readonly years = new WeakMap<Segment, (number | null | undefined)[]>();

  constructor(
    readonly inventory: Inventory,
    readonly day: string,
    private readonly library: Library,
    private readonly tokeniser: Tokeniser,
  ) {
    this.month = monthNumber(day);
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
    const { candidates, placeOf } = this.inventory;
    const { segments, segmentAt, resumeAt } = await this.library.indexOf(candidates);
    const bySegment = await mapPolitely(segments, (segment) => searcher.relevancesIn(segment, this.yearsIn(segment)));
    const relevances = new Float64Array(candidates.length);
    for (let place = 0; place < relevances.length; place++) {
      relevances[place] = bySegment[segmentAt[place] ?? -1]?.[resumeAt[place] ?? 0] ?? NO_MATCH;
    }
    for (const place of this.library.corrected().map(placeOf)) {
      const candidate = candidates[place];
      if (candidate) relevances[place] = this.correctedRelevance(candidate, searcher);
    }
    return new Matches(candidates, relevances);
  }

  private yearsIn(segment: Segment): (resume: number) => number | null {
    const years = this.years.get(segment) ?? new Array(segment.size).fill(undefined);
    this.years.set(segment, years);
    return (resume) => {
      if (years[resume] === undefined) years[resume] = yearsOfWork(new Career(segment.outline(resume), this.month));
      return years[resume];
    };
  }

  private correctedRelevance(candidate: Candidate, searcher: Searcher): number {
    const packed = this.library.packedOf(candidate.document.hash);
    if (!packed) return NO_MATCH;
    const { name, years } = this.entryOf(candidate, packed);
    const title = this.library.correctionsOf(candidate.id)?.latest_title;
    const label = (text: string) => packLabel(this.tokeniser.tokenise(text));
    const correctedTitle = title ? label(title) : null;
    return searcher.relevance({ packed, years, name: label(name ?? ''), correctedTitle });
  }
}
