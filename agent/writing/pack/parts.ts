/** A pack as paragraphs and tables, which the PDF and the Word file both print. */
import type { Status } from '../../../common/screening.ts';
import { COLOURS } from '../../recruiting/reports/colours.ts';
import type { Letterhead, Type } from '../../recruiting/reports/pdf/paper.ts';

/** Words, in the type of their paragraph or table unless they give their own. */
export interface Run extends Partial<Type> {
  text: string;
}

/** Measures are in points. */
export interface Style extends Type {
  before: number;
  after: number;
  /** It stays on the page of what follows it. */
  leads?: true;
}

const SHEET = {
  kicker: { size: 11, strong: true, colour: COLOURS.accent, before: 0, after: 0, leads: true },
  title: { size: 24, strong: true, before: 0, after: 0, leads: true },
  name: { size: 20, strong: true, before: 0, after: 0, leads: true },
  resume: { size: 15, strong: true, before: 0, after: 0, leads: true },
  subtitle: { size: 10.5, colour: COLOURS.muted, before: 0, after: 10 },
  heading: { size: 10.5, strong: true, colour: COLOURS.accent, before: 13, after: 3, leads: true },
  post: { size: 9.5, strong: true, before: 7, after: 1, leads: true },
  summary: { size: 10, before: 0, after: 5 },
  body: { size: 9.5, before: 0, after: 2.5 },
  bullet: { size: 9.5, before: 0, after: 2 },
  note: { size: 8, colour: COLOURS.muted, before: 6, after: 0 },
} satisfies Record<string, Style>;

export type StyleName = keyof typeof SHEET;
export const STYLES: Record<StyleName, Style> = SHEET;
export const TABLE_TYPE: Type = { size: 9 };
export const SMALL = { size: 8, colour: COLOURS.muted };

export interface Paragraph {
  style: StyleName;
  runs: Run[];
  opensPage?: true;
}

export interface TableCell {
  runs: Run[];
  status?: Status;
  align?: 'right' | 'center';
}

export interface Table {
  look: 'ruled' | 'tinted' | 'plain';
  /** Of the page's width, for each column. */
  shares: number[];
  /** It is repeated on each page. */
  head?: TableCell[];
  rows: TableCell[][];
}

/** In points, around the text of a cell. */
export const PADDING: Record<Table['look'], number> = { ruled: 3.5, tinted: 8, plain: 1.5 };

export type Part = Paragraph | Table;

export interface Pack {
  title: string;
  letterhead: Letterhead | null;
  parts: Part[];
}

export function paragraph(style: StyleName, text: string): Paragraph {
  return { style, runs: [{ text }] };
}

export function textOf(runs: Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** Weighs each column by its longest cell, within so many letters. */
export function sharesOf(rows: TableCell[][], { least, most }: { least: number; most: number }): number[] {
  const weights = (rows[0] ?? []).map((_, column) => {
    const longest = Math.max(...rows.map((cells) => textOf(cells[column]?.runs ?? []).length));
    return Math.min(most, Math.max(least, longest + 3));
  });
  const sum = weights.reduce((all, weight) => all + weight, 0);
  return weights.map((weight) => weight / sum);
}
