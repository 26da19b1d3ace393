import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { entryPath } from '../../common/package.ts';
import { Verdict } from '../../common/screening.ts';

const ReadLine = z.object({ file: z.string(), text: z.string().default('') });
const Report = z.object({
  embeddings: z.boolean().default(false),
  job: z.object({ file: z.string() }),
  candidates: z.array(z.object({ file: z.string(), score: z.number(), verdict: Verdict })).default([]),
});
export type Report = z.infer<typeof Report>;

/** The exit status when a job needs clarifying. Such a job ranks nobody, which the measures then show. */
const NEEDS_CLARIFYING = 3;

async function run<Line>(line: z.ZodType<Line>, args: string[]): Promise<Line[]> {
  const child = spawn(process.execPath, [entryPath('cli'), ...args, '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (status !== 0 && status !== NEEDS_CLARIFYING) throw new Error(`plainsift ${args[0]} ended with status ${status}.`);
  return output.split('\n').flatMap((json) => (json ? [line.parse(JSON.parse(json))] : []));
}

/** The text of every file in the folder, by path, as the built command reads it. */
export async function read(folder: string): Promise<Map<string, string>> {
  return new Map((await run(ReadLine, ['read', folder])).map(({ file, text }) => [file, text]));
}

export function match(resumes: string, jobs: string[], options: string[]): Promise<Report[]> {
  return run(Report, ['match', resumes, ...jobs.flatMap((job) => ['--job', job]), '--top', 'all', ...options]);
}
