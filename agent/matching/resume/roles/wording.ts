/** Where an entry's title and its employer's name begin and end. */

import type { Span } from '../../../../common/document.ts';
import { indexAt, overlaps, spanOf } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import type { Page } from '../page.ts';
import type { Word } from '../words.ts';
import type { Entry } from './entries.ts';

const { LEGAL_FORM, QUALIFIER, TERMS } = ENGLISH.patterns.roles;

const OF_WORK: ReadonlySet<Word['kind']> = new Set(['work', 'job', 'link']);

/** With the bracket that it opened closed, and without a list's number or the end of a bracket that the line above opened. */
function closed(text: string, { start: first, end }: Span): Span {
  const start = first + (/^[^(]*\)\s*\n\s*|^\d{1,2}\.(?=\p{L})/u.exec(text.slice(first, end))?.[0].length ?? 0);
  const isOpen = /\([^)]*$/.test(text.slice(start, end));
  return { start, end: end + (isOpen ? (/^[. ]?\)/.exec(text.slice(end, end + 2))?.[0].length ?? 0) : 0) };
}

/** What may be left of a name on its line: the " City Paper" of "Bluff City Paper", the ", Marrow & Finch LLP" of "Pell, …". */
const REST_OF_NAME = /^,?(?: (?:&|\p{Lu}[\p{L}.]*)){2,4}(?= *(?:[\r\n\t]|$))/u;

/** The "Tarn and sons, " of "Buyer, Tarn and sons, LLC". */
const NAME_BEFORE = /\p{Lu}[\p{L}&.' -]{2,60},? $/u;

export function employerSpan({ text, lines }: Page, { title, employer }: Entry): Span | undefined {
  if (!employer) return undefined;
  const own = closed(text, employer.phrase);
  if (LEGAL_FORM.test(text.slice(own.start, own.end))) {
    const before = NAME_BEFORE.exec(text.slice(lines[employer.phrase.line]?.start, own.start))?.[0];
    return before ? { start: own.start - before.length, end: own.end } : undefined;
  }
  const [rest = ''] = REST_OF_NAME.exec(text.slice(own.end, own.end + 60)) ?? [];
  const added = { start: own.end, end: own.end + rest.length };
  const all = lines[indexAt(lines, own.end - 1)]?.words ?? [];
  const words = all.filter((word) => overlaps([added], word));
  const isWhole = all[indexAt(all, own.end - 1)]?.kind === 'firm' || (title && overlaps([added], title.phrase));
  const goesOn = rest.startsWith(',') ? words.at(-1)?.kind === 'firm' : words.at(-1)?.kind !== 'place';
  return !isWhole && goesOn ? { start: own.start, end: words.at(-1)?.end ?? own.end } : spanOf(own);
}

/** With the field or department that follows it, which tells one "Executive" from another. */
export function titleSpan({ text, lines }: Page, { title, employer }: Entry): Span | undefined {
  if (!title) return undefined;
  const own = closed(text, title.phrase);
  const [qualifier = ''] = QUALIFIER.exec(text.slice(own.end, own.end + 60)) ?? [];
  const added = { start: own.end, end: own.end + qualifier.length };
  const words = lines[indexAt(lines, own.end - 1)]?.words.filter((word) => overlaps([added], word)) ?? [];
  const isOfWork = ({ kind }: Word): boolean =>
    OF_WORK.has(kind) || (!qualifier.startsWith(',') && (kind === 'common' || kind === 'verb'));
  const qualifies =
    words.length > 0 &&
    words.at(-1)?.kind !== 'link' &&
    words.every(isOfWork) &&
    !TERMS.test(qualifier) &&
    !(employer && overlaps([added], employer.phrase));
  return qualifies ? { start: own.start, end: added.end } : spanOf(own);
}
