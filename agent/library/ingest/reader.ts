/** Turns paths into documents through the filesystem server. It stores nothing. */
import { createHash } from 'node:crypto';
import { UserError } from '../../../common/errors.ts';
import { chunksOf } from '../../../common/sequences.ts';
import {
  type ArchiveFormat,
  type BatchResult,
  type FileEntry,
  isArchive,
} from '../../../servers/filesystem/contract.ts';
import { completeText, type Filesystem, type FileText, readText } from '../../clients/filesystem.ts';
import type { KnownFile, Problem } from '../store/file-store.ts';

export interface Identified extends KnownFile {
  /** Null for a file that holds no others. */
  archive: ArchiveFormat | null;
  problem: Problem | null;
}

export type ReadResult = FileText | (Problem & { needsOcr: boolean });

/** Small enough that a cancel is quick. */
const BATCH_SIZE = 25;
/** The first files are the slowest, while the readers warm up, and the user is waiting to see somebody. */
const FIRST_BATCH_SIZE = 4;

export function inBatches<Item>(items: Item[], env: NodeJS.ProcessEnv = process.env): Item[][] {
  const size = Math.min(BATCH_SIZE, Number(env.MCP_BATCH_MAX_FILES) || BATCH_SIZE);
  return [items.slice(0, FIRST_BATCH_SIZE), items.slice(FIRST_BATCH_SIZE)].flatMap((part) => chunksOf(part, size));
}

/** Stands for the content of a file that could not be opened, so that its problem and remedy are kept like any other. */
export function standInHash({ path, size, modified }: FileEntry): string {
  return createHash('sha256').update(`${path}\0${size}\0${modified}`).digest('hex');
}

async function runBatch(
  filesystem: Filesystem,
  operation: 'read' | 'metadata',
  filepaths: string[],
  signal?: AbortSignal,
): Promise<BatchResult[]> {
  if (filepaths.length === 0) return [];
  return (await filesystem.call('batch_process', { filepaths, operation, layout: true }, signal)).results;
}

/** Finds out what content each file holds without extracting it, so that known content is never read twice. */
export async function identify(
  filesystem: Filesystem,
  files: FileEntry[],
  signal?: AbortSignal,
): Promise<Identified[]> {
  const paths = files.map((file) => file.path);
  const results = await runBatch(filesystem, 'metadata', paths, signal);
  return files.map((file, index) => {
    const result = results[index];
    if (result?.success === false) {
      const problem = { code: result.error_code, message: result.error };
      return { ...file, hash: standInHash(file), archive: null, problem };
    }
    if (!result || !('metadata' in result)) throw new Error('The filesystem server left a file out of its reply.');
    const { hash, format } = result.metadata;
    return { ...file, hash, archive: isArchive(format) ? format : null, problem: null };
  });
}

/** One file's failure is that file's outcome; anything else, a cancel included, stops the work. */
export async function orProblem<Result>(work: Promise<Result>): Promise<Result | (Problem & { needsOcr: boolean })> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof UserError) return { code: error.code, message: error.message, needsOcr: false };
    throw error;
  }
}

export async function readBatch<File extends { path: string }>(
  filesystem: Filesystem,
  files: File[],
  signal?: AbortSignal,
): Promise<{ file: File; reading: ReadResult }[]> {
  const paths = files.map((file) => file.path);
  const results = await runBatch(filesystem, 'read', paths, signal);
  async function readingOf(filepath: string, result: BatchResult | undefined): Promise<ReadResult> {
    if (result?.success === false)
      return { code: result.error_code, message: result.error, needsOcr: !!result.needs_ocr };
    if (!result || !('content' in result)) throw new Error('The filesystem server left a file out of its reply.');
    return orProblem(completeText(filesystem, { filepath, ocr: false }, result, signal));
  }
  return Promise.all(files.map(async (file, index) => ({ file, reading: await readingOf(file.path, results[index]) })));
}

/** A file that changed between its hash and its text is still being copied. It stays unread until the next sync. */
export function isWhole({ file, reading }: { file: KnownFile; reading: ReadResult }): boolean {
  return !('facts' in reading) || reading.facts.hash === file.hash;
}

export function readScan(filesystem: Filesystem, filepath: string, signal?: AbortSignal): Promise<ReadResult> {
  return orProblem(readText(filesystem, { filepath, ocr: true }, signal));
}
