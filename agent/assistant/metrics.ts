/** The run log: one line a turn in logs/metrics.jsonl. It holds no message, answer, name or id. */
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { systemCodeOf } from '../../common/errors.ts';
import { count } from '../recruiting/reports/wording.ts';
import { Scores } from './judge/judge.ts';

const Run = z.object({
  at: z.string(),
  /** The model's name, or "planner". */
  answered_by: z.string(),
  blocked: z.boolean(),
  tools: z.array(z.object({ name: z.string(), ms: z.number(), failed: z.boolean() })),
  guard_events: z.array(z.object({ guard: z.string(), kind: z.string() })),
  ms: z.number(),
  tokens: z.object({ input: z.number(), output: z.number() }),
  retries: z.number(),
  /** Null when there was nothing to judge, as with a refusal or a command. */
  judgement: Scores.extend({ passed: z.boolean() }).nullable(),
});
export type Run = z.infer<typeof Run>;

export interface RunLog {
  add(run: Run): Promise<void>;
  summary(): Promise<string>;
  csv(): Promise<string>;
}

const COLUMNS = [
  'at',
  'answered_by',
  'blocked',
  'tools',
  'guard_events',
  'ms',
  'input_tokens',
  'output_tokens',
  'retries',
  ...Scores.keyof().options,
  'passed',
];

/** A crash can leave half a line. */
function runsIn(line: string): Run[] {
  try {
    return [Run.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

function rowOf({ tools, guard_events, tokens, judgement, ...run }: Run): object {
  return {
    ...run,
    ...judgement,
    tools: tools.map(({ name }) => name).join(' '),
    guard_events: guard_events.map(({ guard, kind }) => `${guard}:${kind}`).join(' '),
    input_tokens: tokens.input,
    output_tokens: tokens.output,
  };
}

function summaryOf(runs: Run[]): string {
  if (runs.length === 0) return 'The assistant has answered nothing yet.';
  const total = (of: (run: Run) => number | boolean | undefined): number =>
    runs.reduce((sum, run) => sum + Number(of(run) ?? 0), 0);
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  return [
    `${count(runs.length, 'message')} so far, of which ${total((run) => run.blocked)} refused.`,
    `- Answers that passed the checks: ${total((run) => run.judgement?.passed)} of ${total((run) => run.judgement !== null)}, with ${count(
      total((run) => run.retries),
      'retry',
      'retries',
    )}.`,
    `- Tools run: ${total((run) => run.tools.length)}.`,
    `- Median time: ${times[Math.floor(times.length / 2)]} ms.`,
    `- Tokens: ${total((run) => run.tokens.input)} sent, ${total((run) => run.tokens.output)} received.`,
  ].join('\n');
}

export function openRunLog(file: string): RunLog {
  async function runs(): Promise<Run[]> {
    try {
      return (await readFile(file, 'utf8')).split('\n').flatMap(runsIn);
    } catch (error) {
      if (systemCodeOf(error) === 'ENOENT') return [];
      throw error;
    }
  }
  return {
    async add(run) {
      await mkdir(dirname(file), { recursive: true });
      await appendFile(file, `${JSON.stringify(run)}\n`);
    },
    summary: async () => summaryOf(await runs()),
    csv: async () =>
      stringify((await runs()).map(rowOf), {
        header: true,
        columns: COLUMNS,
        escape_formulas: true,
        cast: { boolean: String },
      }),
  };
}
