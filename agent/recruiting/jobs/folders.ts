/** The folders that a job draws on. The sample's invented people are never mixed with real ones. */
import { join, sep } from 'node:path';
import { packagePath } from '../../../common/package.ts';
import type { Job } from '../../../servers/history/contract.ts';

export function sampleFolder(): string {
  return packagePath('resumes');
}

export function isInSample(file: string): boolean {
  return file.startsWith(join(sampleFolder(), sep));
}

/** The sample's folder stays only if it is the only one. */
export function withoutSample(folders: string[]): string[] {
  const real = [...new Set(folders)].filter((folder) => folder !== sampleFolder());
  return real.length > 0 ? real : folders.slice(0, 1);
}

/** A job that already has folders keeps them, beside any that the user chose. With no choice, a new job takes the library. */
export function foldersFor(known: Job | null, chosen: string[], library: string[]): string[] {
  const folders = [...(known?.folders ?? []), ...chosen];
  return withoutSample(folders.length > 0 ? folders : library);
}

/** Tells whether the person whose resume is this file may be in the job. */
export function admitting({ folders }: Pick<Job, 'folders'>): (candidate: { file: string }) => boolean {
  const sample = join(sampleFolder(), sep);
  const takesSample = withoutSample(folders).every((folder) => sample.startsWith(join(folder, sep)));
  return ({ file }) => takesSample || !file.startsWith(sample);
}
