import { readFileSync } from 'node:fs';
import { entryPath, packagePath } from '../../common/package.ts';
import { type Cost, costOf } from './processes.ts';

export const FIRST_JOB = 'senior-accountant';
export const LATER_JOBS = ['icu-nurse', 'frontend-developer', 'warehouse-supervisor'] as const;

const fileOf = (job: string): string => packagePath('data', 'sample-jobs', `${job}.txt`);

export function adOf(job: string): string {
  return readFileSync(fileOf(job), 'utf8');
}

/** One that a kept library has not seen before. */
export function newAdOf(job: string): string {
  return `${adOf(job)}\nReference ${Date.now()}`;
}

/** The whole of `plainsift match` on words: starting, reading what is new, ranking and recording. */
export function costOfMatch(folder: string, job: string, workspace: string): Promise<Cost> {
  return costOf(entryPath('cli'), ['match', folder, '--job', fileOf(job), '--no-embeddings', '--workspace', workspace]);
}
