/** The columns that both kinds of spreadsheet have. */

import type { Criterion } from '../../../common/screening.ts';
import { oneLine } from '../../../common/text.ts';
import type { Application, PastRound, Round } from '../../../servers/history/contract.ts';
import { FACTS, type FactKey, factKeys } from '../../library/glance/fact-keys.ts';
import { describeFact } from './facts.ts';
import type { Head } from './report.ts';
import type { Shortlisted } from './shortlist.ts';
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

const DECIDED_BY: Column = { heading: 'Decided by', width: 16, value: ({ by }) => by ?? null };

const listed = (items: string[]): string => items.map(oneLine).join('; ');

const CHOICE_WORDS = { yes: 'Yes', maybe: 'Maybe', no: 'No' };

const CLIENT_COLUMNS: Column[] = [
  {
    heading: 'Client’s view',
    width: 12,
    value: ({ clientView }) => (clientView?.choice ? CHOICE_WORDS[clientView.choice] : null),
  },
  { heading: 'Client’s comment', width: 32, value: ({ clientView }) => clientView?.comment ?? null, personal: true },
];

function criterionColumns({ text, priority }: Criterion, index: number): Column[] {
  const wording = oneLine(text);
  return [
    {
      heading: `${PRIORITY_WORDS[priority]}: ${wording}`,
      width: 20,
      value: ({ statuses }) => (statuses[index] ? STATUS_WORDS[statuses[index]] : null),
    },
    { heading: `Evidence: ${wording}`, width: 48, value: ({ evidence }) => proofOf(evidence[index]) },
  ];
}

function factColumn(key: FactKey): Column {
  return {
    heading: FACTS[key].heading,
    width: 20,
    value: ({ facts }) => (facts[key] ? describeFact(facts[key]) : null),
  };
}

/** How a round ended for each person who has left it, with their score of that moment. */
function pastRoundColumns({ id, name }: Round): Column[] {
  const past = ({ pastRounds }: Shortlisted): PastRound | undefined =>
    pastRounds.find(({ round_id }) => round_id === id);
  function outcome(person: Shortlisted): string | null {
    const { decision, left_for = null } = past(person) ?? {};
    return decision === 'advance' ? DECISION_WORDS.advance : left_for;
  }
  return [
    { heading: `Outcome of ${oneLine(name)}`, width: 14, value: outcome },
    { heading: `Score in ${oneLine(name)}`, width: 12, value: (person) => past(person)?.scored?.score ?? null },
  ];
}

/** The applications are those of the sheet's people. */
export function columnsOf({ job, criteria, blind }: Head, applications: Application[]): Column[] {
  const left = new Set(applications.flatMap(({ past_rounds }) => past_rounds.map(({ round_id }) => round_id)));
  const columns: Column[] = [
    { heading: 'Rank', width: 7, value: ({ rank }) => rank },
    { heading: 'Name', width: 26, value: labelOf },
    { heading: 'Stage', width: 16, value: ({ stage_name }) => stage_name },
    { heading: 'Decision', width: 11, value: ({ decision }) => decision && DECISION_WORDS[decision] },
    ...(applications.some(({ by }) => by) ? [DECIDED_BY] : []),
    { heading: 'Score', width: 8, value: ({ score }) => score },
    { heading: 'Verdict', width: 10, value: ({ verdict }) => VERDICT_WORDS[verdict] },
    { heading: 'Must-haves met', width: 12, value: (person) => mustHavesMet(criteria, person) },
    { heading: 'Latest title', width: 32, value: ({ title }) => title },
    { heading: 'Years', width: 8, value: ({ years }) => years },
    ...factKeys(blind).map(factColumn),
    { heading: 'E-mail', width: 34, value: ({ emails }) => listed(emails), personal: true },
    { heading: 'Phone', width: 18, value: ({ phones }) => listed(phones), personal: true },
    { heading: 'Reason', width: 26, value: ({ reason }) => reason, personal: true },
    { heading: 'Notes', width: 32, value: ({ notes }) => listed(notes), personal: true },
    ...(applications.some(({ client_view }) => client_view) ? CLIENT_COLUMNS : []),
    { heading: 'Blockers', width: 32, value: ({ blockers }) => listed(blockers) },
    { heading: 'Flags', width: 26, value: ({ flags }) => listed(flags) },
    ...job.rounds.filter(({ id }) => left.has(id)).flatMap(pastRoundColumns),
    ...criteria.flatMap(criterionColumns),
    { heading: 'Candidate id', width: 12, value: ({ id }) => id },
    { heading: 'File', width: 48, value: ({ file }) => file, personal: true },
  ];
  return columns.filter(({ personal }) => !(blind && personal));
}
