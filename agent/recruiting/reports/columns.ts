/** The columns that both kinds of spreadsheet have. */
import type { Criterion } from '../../../common/screening.ts';
import { oneLine } from '../../../common/text.ts';
import type { Shortlist, Shortlisted } from './shortlist.ts';
import {
  DECISION_WORDS,
  labelOf,
  mustHavesMet,
  PRIORITY_WORDS,
  proofOf,
  STATUS_WORDS,
  VERDICT_WORDS,
} from './wording.ts';

export interface Column {
  heading: string;
  /** In characters. */
  width: number;
  value(person: Shortlisted): string | number | null;
  /** Left out of a blind export. */
  personal?: true;
}

const listed = (items: string[]): string => items.map(oneLine).join('; ');

function criterionColumns({ text, priority }: Criterion, index: number): Column[] {
  const wording = oneLine(text);
  return [
    {
      heading: `${PRIORITY_WORDS[priority]}: ${wording}`,
      width: 20,
      value: ({ statuses }) => STATUS_WORDS[statuses[index] ?? 'not_stated'],
    },
    { heading: `Evidence: ${wording}`, width: 48, value: ({ evidence }) => proofOf(evidence[index]) },
  ];
}

export function columnsOf({ criteria, blind }: Shortlist): Column[] {
  const columns: Column[] = [
    { heading: 'Rank', width: 7, value: ({ rank }) => rank },
    { heading: 'Name', width: 26, value: labelOf },
    { heading: 'Score', width: 8, value: ({ score }) => score },
    { heading: 'Verdict', width: 10, value: ({ verdict }) => VERDICT_WORDS[verdict] },
    { heading: 'Must-haves met', width: 12, value: (person) => mustHavesMet(criteria, person) },
    { heading: 'Latest title', width: 32, value: ({ title }) => title },
    { heading: 'Years', width: 8, value: ({ years }) => years },
    { heading: 'E-mail', width: 34, value: ({ emails }) => listed(emails), personal: true },
    { heading: 'Phone', width: 18, value: ({ phones }) => listed(phones), personal: true },
    { heading: 'Stage', width: 16, value: ({ stage }) => stage },
    { heading: 'Decision', width: 11, value: ({ decision }) => decision && DECISION_WORDS[decision] },
    { heading: 'Reason', width: 26, value: ({ reason }) => reason, personal: true },
    { heading: 'Notes', width: 32, value: ({ notes }) => listed(notes), personal: true },
    { heading: 'Blockers', width: 32, value: ({ blockers }) => listed(blockers) },
    { heading: 'Flags', width: 26, value: ({ flags }) => listed(flags) },
    ...criteria.flatMap(criterionColumns),
    { heading: 'Candidate id', width: 12, value: ({ id }) => id },
    { heading: 'File', width: 48, value: ({ file }) => file, personal: true },
  ];
  return columns.filter(({ personal }) => !(blind && personal));
}
