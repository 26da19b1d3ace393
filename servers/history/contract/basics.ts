import { z } from 'zod';

export const CandidateId = z.string().regex(/^C-\d+$/, 'A candidate id looks like C-7');
export const JobId = z.string().regex(/^J-\d+$/, 'A job id looks like J-1');
export const ApplicationId = z.string().regex(/^J-\d+\/C-\d+$/, 'An application id looks like J-1/C-7');
export const Hash = z.string().min(1).max(128).describe("Hash of a file's bytes");
export const Timestamp = z.string().describe('ISO 8601');
export const Day = z.iso.date();
export const Key = z
  .string()
  .min(1)
  .max(200)
  .describe('Any unique text. A repeat of the same key writes nothing more.');
export const Cursor = z.string().optional();
export const Words = z.string().trim().min(1).max(10_000);

/** The most rows that one call takes or gives, which keeps every message far below MCP's 10 MiB. */
export const PAGE_SIZE = 5000;
/** The most people that one erasure call takes or gives. */
export const ERASURES_AT_ONCE = 500;

export const InJob = { key: Key, job_id: JobId, candidate_id: CandidateId };
export const Action = z.object({ action_id: z.string().describe('Give it to undo_action to take this back') });
export const Done = z.object({});
