/** What the reader has learnt, and the file that holds it. `npm run train` writes that file. */

import shipped from '../../../../data/resume/model.txt?raw';
import { interned } from '../../language/interned.ts';
import { linesOf } from '../../language/lines.ts';
import type { Weights } from './linear.ts';

export const TABLES = ['sections', 'name', 'phrases', 'dated', 'undated', 'links', 'degrees'] as const;
export type Table = (typeof TABLES)[number];

/**
 * Where the CVs that were learnt from use a word: in titles, in employers' names, or else mostly in `lower` case or
 * with a `capital`. Only words that many people use are known, and no personal names.
 */
export type Vocabulary = ReadonlyMap<string, string>;

export type Model = Readonly<Record<Table, Weights>> & { words: Vocabulary };

/** Weights are written as whole hundredths. */
const SCALE = 100;

function rowsOf(file: string): Map<string, [key: string, value: string][]> {
  const groups = new Map<string, [string, string][]>();
  let rows: [string, string][] = [];
  for (const line of linesOf(file)) {
    const tab = line.indexOf('\t');
    if (tab >= 0) rows.push([interned(line.slice(0, tab)), line.slice(tab + 1)]);
    else {
      rows = [];
      groups.set(line.slice(1, -1), rows);
    }
  }
  return groups;
}

export function parseModel(file: string): Model {
  const groups = rowsOf(file);
  const table = (name: Table): Weights =>
    new Map(groups.get(name)?.map(([feature, row]) => [feature, row.split(' ').map((each) => Number(each) / SCALE)]));
  return {
    words: new Map(groups.get('words')?.map(([word, use]) => [word, interned(use)])),
    sections: table('sections'),
    name: table('name'),
    phrases: table('phrases'),
    dated: table('dated'),
    undated: table('undated'),
    links: table('links'),
    degrees: table('degrees'),
  };
}

export function writeModel(model: Model): string {
  const group = (name: string, rows: string[]): string => [`[${name}]`, ...rows.sort()].join('\n');
  const written = (row: readonly number[]): string => row.map((weight) => Math.round(weight * SCALE)).join(' ');
  return [
    '# Written by `npm run train`: see docs/reading.md. Each row is a feature and its weights, in hundredths.',
    group(
      'words',
      [...model.words].map((row) => row.join('\t')),
    ),
    ...TABLES.map((name) =>
      group(
        name,
        [...model[name]].map(([feature, row]) => `${feature}\t${written(row)}`),
      ),
    ),
    '',
  ].join('\n');
}

let parsed: Model | undefined;

/** Parsed on first use, since most commands read no resume. */
export function shippedModel(): Model {
  parsed ??= parseModel(shipped);
  return parsed;
}
