/** From each service's own form of a posting to ours. */
import { compile } from 'html-to-text';
import { UserError } from '../../../common/errors.ts';
import { oneLine, shortened } from '../../../common/text.ts';
import { Listing } from '../../../servers/history/contract.ts';

export interface RawPosting {
  key: string;
  title: string;
  company?: string | null;
  location?: string | null;
  /** Such as "hybrid" or "OnSite". */
  workplace?: string | null;
  address?: string | null;
  /** HTML, however often escaped, or plain text. */
  description: string;
  /** Where they are given apart from the description. */
  qualifications?: string | null;
}

const MOST_LISTINGS = 5000;
const LONGEST_LINE = 300;
const TAG = /<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>/i;
/** "&lt;p&gt;", and "&amp;lt;p&amp;gt;" where it was escaped twice. */
const ESCAPED_TAG = /&(?:amp;)*lt;\/?[a-z]/i;
const WORKPLACE = /^(?:remote|hybrid|on-?site)$/i;

const textOfHtml = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false, maxColumnWidth: 1000 } },
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

function textOf(description: string): string {
  let html = description;
  for (let layer = 0; layer < 3 && !TAG.test(html) && ESCAPED_TAG.test(html); layer++) html = textOfHtml(html);
  return (TAG.test(html) ? textOfHtml(html) : html).trim();
}

function lineOf(words: string | null | undefined): string | null {
  const decoded = textOfHtml((words ?? '').replaceAll('<', '&lt;'));
  return shortened(oneLine(decoded), LONGEST_LINE) || null;
}

/** Null for one with no title or text, or with more text than a job may have. */
export function listingOf(offered: RawPosting): Listing | null {
  const [title, company, location] = [offered.title, offered.company, offered.location].map(lineOf);
  const qualifications = offered.qualifications ? `\n\nQualifications\n${textOf(offered.qualifications)}` : '';
  const body = textOf(offered.description) + qualifications;
  // The facts go into the text as an ad would give them, so that the ad's reader finds them there.
  const workplace = WORKPLACE.test(offered.workplace ?? '') && `(${offered.workplace?.toLowerCase()})`;
  const where = [location, workplace].filter(Boolean).join(' ');
  const heading = [`Job title: ${title}`, company && `Company: ${company}`, where && `Location: ${where}`];
  const text = body && `${heading.filter(Boolean).join('\n')}\n\n${body}`;
  const address = Listing.shape.address.safeParse(offered.address).data ?? null;
  return Listing.safeParse({ key: offered.key, title, company, location, address, text }).data ?? null;
}

export function refuseTooMany(amount: number): void {
  if (amount <= MOST_LISTINGS) return;
  const most = MOST_LISTINGS.toLocaleString('en');
  throw new UserError('FILE_TOO_LARGE', `The feed lists more than ${most} postings. Add single postings from it.`);
}

/** Gathers pages until one comes short. The cap also ends a service that ignores the offset. */
export async function allItems(size: number, pageAt: (offset: number) => Promise<unknown[]>): Promise<unknown[]> {
  const items: unknown[] = [];
  for (;;) {
    const page = await pageAt(items.length);
    refuseTooMany(items.length + page.length);
    items.push(...page);
    if (page.length < size) return items;
  }
}
