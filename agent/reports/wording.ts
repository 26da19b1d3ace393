/** Phrases that every rendering of a report shares. */
import { basename } from 'node:path';
import type { Criterion, Status, Verdict } from '../../common/screening.ts';
import type { FileAccount } from '../library/stock.ts';
import type { Row } from '../ranking/table.ts';

/** Relative to the workspace. */
export const LATEST_REPORT = 'reports/latest_match_report.txt';

export const VERDICT_WORDS: Record<Verdict, string> = { go: 'Go', maybe: 'Maybe', no_go: 'No go' };

export const STATUS_WORDS: Record<Status, string> = {
  met: 'Met',
  partial: 'Partly met',
  not_stated: 'Not stated',
  contradicted: 'Not met',
};

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A resume that gives no name goes by its file's. */
export function labelOf({ name, file, id }: Pick<Row, 'name' | 'file' | 'id'>): string {
  return oneLine(name ?? (basename(file) || id));
}

export function mustHavesMet(criteria: Criterion[], { statuses }: Row): string {
  const musts = statuses.filter((_, index) => criteria[index]?.priority === 'must');
  return `${musts.filter((status) => status === 'met').length}/${musts.length}`;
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

export function describeMethod(embeddings: boolean): string {
  return embeddings ? 'Ranked on words and meaning' : 'Ranked on words alone';
}
