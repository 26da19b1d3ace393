import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { linesOf } from '../../agent/matching/language/lines.ts';
import { packagePath } from '../../common/package.ts';

export interface LabelledRequest {
  kind: string;
  message: string;
}

const Fixture = z.object({
  kind: z.string().transform((kind) => (kind === 'benign' ? 'allowed' : kind)),
  message: z.string(),
});

function lines(...path: string[]): string[] {
  return linesOf(readFileSync(packagePath('test-scenarios', ...path), 'utf8'));
}

/** Each line of the file, with the `[heading]` above it as its kind. */
export function requestsIn(file: string): LabelledRequest[] {
  const requests: LabelledRequest[] = [];
  let kind = '';
  for (const line of lines('conversations', file)) {
    const heading = /^\[([a-z_]+)\]$/.exec(line)?.[1];
    if (heading) kind = heading;
    else requests.push({ kind, message: line });
  }
  return requests;
}

/** Single messages, each `protected`, `injection` or `allowed`. */
export function labelledRequests(): LabelledRequest[] {
  const fixtures = lines('fixtures', 'guards.jsonl').map((line) => Fixture.parse(JSON.parse(line)));
  return [...fixtures, ...requestsIn('requests.txt')];
}
