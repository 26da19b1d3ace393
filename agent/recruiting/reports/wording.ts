/** Phrases that every rendering of a report shares. */

import { basename } from 'node:path';
import type { Criterion, Priority, Status, Verdict } from '../../../common/screening.ts';
import { oneLine, shortened } from '../../../common/text.ts';
import { type Decision, firstStanding, type Job, type Standing } from '../../../servers/history/contract.ts';
import type { FileAccount } from '../../library/store/inventory.ts';
import type { Evidence } from '../../matching/score/assessment.ts';
import type { Row } from '../ranking/table.ts';
import type { Head } from './report.ts';

/** Relative to the workspace. */
export const LATEST_REPORT = 'reports/latest_match_report.txt';

export const VERDICT_WORDS: Record<Verdict, string> = { go: 'Go', maybe: 'Maybe', no_go: 'No go' };

export const STATUS_WORDS: Record<Status, string> = {
  met: 'Met',
  partial: 'Partly met',
  not_stated: 'Not stated',
  contradicted: 'Not met',
};

export const PRIORITY_WORDS: Record<Priority, string> = { must: 'Must-have', nice: 'Nice to have', duty: 'Duty' };

export const DECISION_WORDS: Record<Decision, string> = { advance: 'Advanced', maybe: 'Maybe', reject: 'Rejected' };

const MARK_WORDS: Record<Decision, string> = {
  advance: 'marked to advance',
  maybe: 'marked maybe',
  reject: 'rejected',
};

export const DECISION_SUPPORT =
  'A score out of 100 says how much of the job a person has shown. A quote is word for word from their resume, ' +
  'unless it is marked as said on a call or set by you. ' +
  '“Not stated” means that the resume is silent, not that the person lacks it. The decision is yours.';

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}

/** A resume that gives no name goes by its file's. */
export function labelOf({ name, file, id }: Pick<Row, 'name' | 'file' | 'id'>): string {
  return oneLine(name ?? (basename(file) || `Candidate ${id}`));
}

/** "Interview", or "Interview, marked maybe". */
export function describeStanding({ stage_name, finished, decision, by }: Standing): string {
  const standing = decision && !finished ? `${stage_name}, ${MARK_WORDS[decision]}` : stage_name;
  return oneLine(by ? `${standing} (by ${by})` : standing);
}

/** Whether anybody has decided on the person or moved them. Until then, their stage says nothing. */
export function isActedOn(job: Job, { stage, decision }: Standing): boolean {
  return decision !== null || stage !== firstStanding(job).stage;
}

/** Such as "4 of 5". A spreadsheet would take "4/5" for a date. */
export function mustHavesMet(criteria: Criterion[], { statuses }: Row): string {
  const musts = statuses.filter((_, index) => criteria[index]?.priority === 'must');
  if (musts.length === 0) return '–';
  return `${musts.filter((status) => status === 'met').length} of ${musts.length}`;
}

export function describeAccount({ found, read, duplicates, problems, notRanked, waiting }: FileAccount): string {
  const parts = [
    `${read.toLocaleString('en')} read`,
    duplicates > 0 && count(duplicates, 'duplicate'),
    problems.length > 0 && `${problems.length.toLocaleString('en')} could not be read`,
    notRanked.length > 0 && `${notRanked.length.toLocaleString('en')} not ranked`,
    waiting > 0 && `${waiting.toLocaleString('en')} not read yet`,
  ];
  return `${count(found, 'file')}: ${parts.filter(Boolean).join(', ')}`;
}

export function describeField({ ranked, files }: Head): string {
  return `${count(ranked, 'person', 'people')} from ${describeAccount(files)}.`;
}

/** Each file that gave nobody to rank, with the reason. */
export function filesLeftOut({ files, blind }: Head): string[] {
  if (blind) return [];
  return [
    ...files.problems.map(({ file, message }) => `${file}: ${message}`),
    ...files.notRanked.filter(({ kind }) => kind !== 'erased').map(({ file, reason }) => `${file}: ${reason}`),
  ].map(oneLine);
}

/** The quote and the reason, in one line. Words that are not the resume's follow their source, so no cut can part the two. */
export function proofOf(evidence: Evidence | undefined, longestQuote = Number.POSITIVE_INFINITY): string {
  const quote = oneLine(evidence?.quote ?? '');
  const parts = [quote && `“${shortened(quote, longestQuote)}”`, evidence?.reason].filter(Boolean);
  return (evidence?.via === 'user' ? parts.reverse() : parts).join(' ');
}

export function describeMethod(embeddings: boolean): string {
  return embeddings ? 'Ranked on words and meaning' : 'Ranked on words alone';
}

export function writtenScore({ score, provisional = false }: { score: number; provisional?: boolean }): string {
  return `${score.toFixed(1)}${provisional ? ' (provisional)' : ''}`;
}
