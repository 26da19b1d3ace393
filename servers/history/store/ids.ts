/** Rows have numbers; on the wire, a letter before the number says what it names. */
import type { z } from 'zod';
import type { historyContract } from '../contract.ts';

type Contract = typeof historyContract;
export type Input<Name extends keyof Contract> = z.output<Contract[Name]['input']>;
export type Output<Name extends keyof Contract> = z.output<Contract[Name]['output']>;

export const candidateId = (row: number): string => `C-${row}`;
export const jobId = (row: number): string => `J-${row}`;
export const runId = (row: number): string => `R-${row}`;
export const actionId = (row: number): string => `A-${row}`;
export const documentId = (row: number): string => `D-${row}`;
export const approvalId = (row: number): string => `M-${row}`;
export const applicationId = (job: number, person: number): string => `${jobId(job)}/${candidateId(person)}`;

export function partsOfApplication(id: string): { job_id: string; candidate_id: string } {
  const [job_id = '', candidate_id = ''] = id.split('/');
  return { job_id, candidate_id };
}

/** What can be no row's number becomes 0, which the database takes, and under which it finds nothing. */
export function numberIn(text: string): number {
  return Number.isSafeInteger(Number(text)) ? Number(text) : 0;
}

export function rowOf(id: string): number {
  return numberIn(id.slice(2));
}
