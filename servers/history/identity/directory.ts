import { areCompatible, type Name, spelledOut, spellingOf } from '../../../common/identity/names.ts';

export interface Listing {
  personId: number;
  ownerId: number;
  name: Name;
  /** The user gave this name, so it holds whatever the person's documents say. */
  corrected: boolean;
}

/** Who goes by which name at which e-mail address or phone number: the identity rule, for many documents at once. */
export class Directory {
  private readonly listings = new Map<string, Listing[]>();

  add(contacts: string[], listing: Listing): void {
    for (const heading of headings(contacts, listing.name)) {
      const listed = this.listings.get(heading);
      if (listed) listed.push(listing);
      else this.listings.set(heading, [listing]);
    }
  }

  /** The one person with any of these contacts and a compatible name. In doubt, nobody: a merge can come later. */
  find(contacts: string[], name: Name): Listing | null {
    const near = headings(contacts, name).flatMap((heading) => this.listings.get(heading) ?? []);
    const compatible = near.filter((listing) => areCompatible(listing.name, name));
    const exact = compatible.find((listing) => spellingOf(listing.name) === spellingOf(name));
    if (exact) return exact;

    // "J. Smith" must not be the bridge by which Jane Smith joins John Smith.
    const isBelied = ({ personId, corrected }: Listing): boolean =>
      !corrected && near.some((other) => other.personId === personId && !areCompatible(other.name, name));
    const [first, ...rest] = compatible.filter((listing) => !isBelied(listing));
    return first && rest.every((other) => other.ownerId === first.ownerId) ? first : null;
  }
}

/** Compatible names share a whole word, so an agency's thousands of people are not all compared with each other. */
function headings(contacts: string[], name: Name): string[] {
  return spelledOut(name).flatMap((word) => contacts.map((contact) => `${contact} ${word}`));
}
