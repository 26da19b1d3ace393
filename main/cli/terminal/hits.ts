/** Search results as a terminal shows them. */
import { describeAge } from '../../../agent/library/search/age.ts';
import type { Results } from '../../../agent/library/search/search.ts';
import type { QueryError } from '../../../agent/matching/query/query.ts';
import type { Snippet } from '../../../agent/matching/query/snippets.ts';
import { count, labelOf } from '../../../agent/recruiting/reports/wording.ts';
import { printable, styled } from './output.ts';
import { tableLines } from './table.ts';

const SYNONYMS_SHOWN = 6;
/** How much of a long query is shown on each side of its fault. */
const AROUND_A_FAULT = 35;

function snippetLine({ text, marks }: Snippet): string {
  const marked = marks.map(
    ({ start, end }, at) => printable(text.slice(marks[at - 1]?.end, start)) + styled('yellow', text.slice(start, end)),
  );
  return `    ${marked.join('')}${printable(text.slice(marks.at(-1)?.end))}`;
}

function synonymLine({ term, also }: Results['synonyms'][number]): string {
  const rest = also.length > SYNONYMS_SHOWN ? ` and ${also.length - SYNONYMS_SHOWN} more` : '';
  return styled('dim', `${term} also finds ${also.slice(0, SYNONYMS_SHOWN).join(', ')}${rest}`);
}

function countLine({ reading, total, searched, meaning }: Results): string {
  const everybody = count(searched, 'person', 'people');
  if (!meaning) return `${total.toLocaleString('en')} of ${everybody}: ${styled('bold', reading || 'everybody')}`;
  const among = reading ? `${meaning.among.toLocaleString('en')} of ${everybody} (${reading})` : everybody;
  return `${among}, the nearest first: ${styled('bold', printable(meaning.text))}`;
}

export function resultLines(results: Results): string[] {
  const { total, synonyms, hits } = results;
  const [heading = '', ...rows] = tableLines(hits, [
    { heading: 'Id', cell: ({ id }) => id, style: () => 'dim' },
    { heading: 'Name', cell: labelOf, style: () => 'bold', widest: 28 },
    { heading: 'Latest title', cell: ({ latestTitle }) => latestTitle ?? '', widest: 36 },
    { heading: 'Years', cell: ({ years }) => years?.toFixed(1) ?? '', align: 'right' },
    { heading: 'Resume', cell: ({ ageMonths }) => describeAge(ageMonths) },
  ]);
  const table = hits.flatMap(({ snippets }, at) => [rows[at] ?? '', ...snippets.map(snippetLine)]);
  return [
    countLine(results),
    ...synonyms.map(synonymLine),
    ...(hits.length > 0 ? ['', heading, ...table] : []),
    ...(total > hits.length ? [styled('dim', `and ${count(total - hits.length, 'other')}; --top all shows them`)] : []),
  ];
}

/** The message, and the query with its fault underlined. */
export function faultLines(query: string, { message, start, end }: QueryError): string[] {
  const from = Math.max(0, start - AROUND_A_FAULT);
  const shown = query.slice(from, start + AROUND_A_FAULT).replace(/\s/g, ' ');
  return [message, `  ${shown}`, `  ${' '.repeat(start - from)}${'^'.repeat(Math.min(end - start, AROUND_A_FAULT))}`];
}
