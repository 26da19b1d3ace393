import { mapPolitely } from '../../../common/sequences.ts';
import { Career, yearsOfWork } from '../../matching/evidence/career.ts';
import { monthNumber } from '../../matching/language/months.ts';
import type { Tokeniser } from '../../matching/language/tokeniser.ts';
import type { PackedText } from '../../matching/query/finder.ts';
import { packLabel, type Searchable } from '../../matching/query/searcher.ts';
import { type Glance, glanceOf } from '../glance/glance.ts';
import type { Library } from '../library.ts';
import type { Candidate, Inventory } from '../store/inventory.ts';
import { ageInMonths } from './age.ts';

/** One person, as search sees them: with the user's corrections, as of a day. */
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
  hash: string;
  searchable: Searchable;
}

/** Gives everybody's card, the newest resume first. The cards are kept until the library or the day changes. */
export function createCatalogue(
  library: Library,
  tokeniser: () => Tokeniser,
): (day: string) => Promise<CatalogueEntry[]> {
  let kept: { inventory: Inventory; day: string; entries: Promise<CatalogueEntry[]> } | undefined;

  function entryOf(candidate: Candidate, day: string, label: (text: string) => PackedText): CatalogueEntry {
    const { id, file, dated, document } = candidate;
    const { hash, packed } = document;
    const corrections = library.correctionsOf(id);
    const name = corrections?.name ?? document.name;
    const title = corrections?.latest_title;
    const years = yearsOfWork(new Career(packed, monthNumber(day)), corrections);
    return {
      id,
      name,
      file,
      latestTitle: title ?? document.latestTitle,
      years,
      dated,
      ageMonths: ageInMonths(dated, day),
      glance: glanceOf(candidate, corrections, { asOf: day, blind: false }),
      hash,
      searchable: { packed, years, name: label(name ?? ''), correctedTitle: title ? label(title) : null },
    };
  }

  async function entriesOf({ candidates }: Inventory, day: string): Promise<CatalogueEntry[]> {
    const shared = tokeniser();
    const entries = await mapPolitely(candidates, (candidate) =>
      entryOf(candidate, day, (text) => packLabel(shared.tokenise(text))),
    );
    return entries.sort((a, b) => Number(a.dated < b.dated) - Number(a.dated > b.dated));
  }

  return async (day) => {
    const inventory = await library.inventory();
    if (kept?.inventory !== inventory || kept.day !== day)
      kept = { inventory, day, entries: entriesOf(inventory, day) };
    return kept.entries;
  };
}
