/** Options that several commands share. */
import { InvalidArgumentError, Option } from 'commander';
import type { Tier } from '../../../servers/history/contract.ts';
import { parseDay } from './day.ts';

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON Lines');
}

export function jobOption(): Option {
  return new Option('--job <path>', 'a job description: a file, a folder of them, or - for standard input; may repeat')
    .argParser(collect)
    .makeOptionMandatory();
}

export const DEFAULT_TOP = 20;

function parseTop(typed: string): number {
  if (typed.trim().toLowerCase() === 'all') return Number.POSITIVE_INFINITY;
  if (/^\s*[1-9]\d*\s*$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number from 1, or "all".');
}

export function topOption(description: string): Option {
  return new Option('--top <n|all>', description).argParser(parseTop).default(DEFAULT_TOP);
}

export function embeddingsOption(): Option {
  return new Option('--no-embeddings', 'rank on words alone, without the meaning model');
}

export function asOfOption(): Option {
  return new Option('--as-of <date>', 'the day that years of experience are counted to (default: today)').argParser(
    parseDay,
  );
}

function parseTier(typed: string): Tier {
  const tier = Number(typed.replace(/tier[-_]?/i, ''));
  if (tier === 1 || tier === 2 || tier === 3) return tier;
  throw new InvalidArgumentError('A tier is 1, 2 or 3.');
}

export function tierOption(): Option {
  return new Option('--tier <n>', 'only the companies of this tier').argParser(parseTier);
}

function parsePort(typed: string): number {
  const port = Number(typed);
  if (!/^\s*\d+\s*$/.test(typed) || port > 65_535) throw new InvalidArgumentError('Give a whole number up to 65535.');
  return port;
}

export function portOption(): Option {
  return new Option('--port <number>', 'the port to listen on; 0 takes any that is free')
    .argParser(parsePort)
    .default(0);
}
