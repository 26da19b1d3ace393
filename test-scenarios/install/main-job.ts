import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { fixture } from '../support/documents.ts';
import { scratchFolder } from '../support/scratch.ts';

/**
 * Ranks the sample with an installed `plainsift`, which resolves with its standard output. It goes through all that is
 * not bundled: SQLite, both PDF readers, OCR, the embedding model's runtime and the PDF and spreadsheet writers.
 */
export async function expectMainJobRuns(plainsift: (...args: string[]) => Promise<string>) {
  const folder = scratchFolder({
    'resumes/scan.png': fixture('formats/ward-sister.png'),
    'resumes/damaged.pdf': fixture('files/truncated.pdf'),
    'job.txt': readFileSync(packagePath('data', 'sample-jobs', 'icu-nurse.txt')),
  });
  const [resumes, job, workspace] = ['resumes', 'job.txt', 'workspace'].map((name) => join(folder, name));
  cpSync(packagePath('resumes'), resumes, { recursive: true });
  const match = (...more) => plainsift('match', resumes, '--job', job, '--workspace', workspace, ...more);

  const report = JSON.parse(await match('--top', 'all', '--json'));
  expect(report.embeddings).toBe(true);
  expect(report.candidates[0].name).toBe('Naledi Thornquist');
  expect(report.candidates.map(({ file }) => basename(file))).toContain('scan.png');
  expect(report.files.problems).toMatchObject([{ error_code: 'CORRUPT_FILE' }]);

  for (const [name, signature] of [
    ['report.pdf', '%PDF'],
    ['report.xlsx', 'PK'],
  ]) {
    await match('--out', join(folder, name));
    expect(readFileSync(join(folder, name), 'latin1').startsWith(signature), name).toBe(true);
  }
}
