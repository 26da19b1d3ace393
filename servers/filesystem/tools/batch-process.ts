import { UserError } from '../../../common/errors.ts';
import { failureOf } from '../../kit/contract.ts';
import type { BatchResult, FileFacts } from '../contract.ts';
import { explained } from '../disk-errors.ts';
import { NeedsOcr } from '../extract/failures.ts';
import { REPLY_CHARACTERS } from '../limits.ts';
import { factsOf } from '../original.ts';
import { type Call, fileTool, type Output } from './file-tool.ts';
import { pageOf } from './read-file.ts';
import { matchesIn, patternOf } from './search-in-file.ts';

type Operation = (path: string) => Promise<Output<'read_file'> | Output<'search_in_file'> | { metadata: FileFacts }>;

async function resultOf(filepath: string, operate: Operation, { sandbox, signal }: Call): Promise<BatchResult> {
  try {
    signal.throwIfAborted();
    return { filepath, success: true, ...(await operate(sandbox.allow(filepath, 'read').real)) };
  } catch (error) {
    return { filepath, ...failureOf(explained(error)), ...(error instanceof NeedsOcr && { needs_ocr: true }) };
  }
}

/** Its paths are checked one by one, in `resultOf`, so that a refused one fails alone. */
export const batchProcess = fileTool('batch_process', {}, async ({ filepaths, operation, keyword, layout }, call) => {
  const { documents, limits, signal } = call;
  if (filepaths.length > limits.batchFiles) {
    throw new UserError('INVALID_ARGUMENT', `A batch holds at most ${limits.batchFiles} files. Split this one.`);
  }
  if (operation === 'metadata') {
    // In turn, so that only one file's bytes are held at a time.
    const describe: Operation = async (path) => ({ metadata: await factsOf(path, limits) });
    const results: BatchResult[] = [];
    for (const filepath of filepaths) results.push(await resultOf(filepath, describe, call));
    return { results };
  }
  const pattern = operation === 'search' ? patternOf(keyword) : null;
  const pageLength = Math.min(limits.pageCharacters, Math.ceil(REPLY_CHARACTERS / filepaths.length));
  const operate: Operation = async (path) => {
    const document = await documents.read(path, { ocr: false }, signal);
    return pattern
      ? matchesIn(document.text, pattern, limits.searchMatches)
      : pageOf(document, { offset: 0, length: pageLength, hasLayout: layout });
  };
  return { results: await Promise.all(filepaths.map((filepath) => resultOf(filepath, operate, call))) };
});
