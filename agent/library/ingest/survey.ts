/** Reads files as the library would, and keeps nothing. */
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { inParallel } from '../../../common/sequences.ts';
import type { Filesystem } from '../../clients/filesystem.ts';
import type { Progress } from '../../workspace/events.ts';
import { identify, inBatches, orProblem, type ReadResult, readBatch, readScan } from './reader.ts';

export interface ReadFile {
  /** A file from an archive goes by the archive's path and its own inside it. */
  file: string;
  reading: ReadResult;
}

export interface Survey {
  filesystem: Filesystem;
  /** A writable root for unpacking archives, which the caller removes afterwards. */
  scratch: string;
  onProgress(progress: Progress): void;
}

async function readAll({ filesystem, onProgress }: Survey, paths: string[]): Promise<ReadFile[]> {
  const files = paths.map((path, place) => ({ path, place }));
  const found = new Array<ReadFile>(paths.length);
  let done = 0;
  await inParallel(inBatches(files), availableParallelism() + 1, async (batch) => {
    for (const { file, reading } of await readBatch(filesystem, batch))
      found[file.place] = { file: file.path, reading };
    done += batch.length;
    onProgress({ step: 'read', done, total: paths.length });
  });

  const scans = found.filter(({ reading }) => 'needsOcr' in reading && reading.needsOcr);
  done = 0;
  onProgress({ step: 'ocr', done, total: scans.length });
  await inParallel(scans, availableParallelism(), async (scan) => {
    scan.reading = await readScan(filesystem, scan.file);
    onProgress({ step: 'ocr', done: ++done, total: scans.length });
  });
  return found;
}

async function insideIfArchive(survey: Survey, surveyed: ReadFile): Promise<ReadFile[]> {
  const { file, reading } = surveyed;
  if (!('code' in reading) || reading.code !== 'UNSUPPORTED_TYPE') return [surveyed];
  const [identified] = await identify(survey.filesystem, [{ path: file, size: 0, modified: '' }]);
  if (!identified?.archive) return [surveyed];

  const destination = join(survey.scratch, identified.hash);
  const unpacked = await orProblem(survey.filesystem.call('unpack_archive', { filepath: file, destination }));
  if ('code' in unpacked) return [{ file, reading: unpacked }];
  const inside = await readAll(survey, unpacked.files);
  return [
    ...inside.map((entry) => ({ ...entry, file: join(file, relative(destination, entry.file)) })),
    ...unpacked.skipped.map(({ entry, error_code, error }) => ({
      file: join(file, entry),
      reading: { code: error_code, message: error, needsOcr: false },
    })),
  ];
}

/** In the order of the paths, with the files of an archive in its place. */
export async function surveyFiles(survey: Survey, paths: string[]): Promise<ReadFile[]> {
  const surveyed: ReadFile[][] = [];
  for (const found of await readAll(survey, paths)) surveyed.push(await insideIfArchive(survey, found));
  return surveyed.flat();
}
