import type { RunFormat } from '../visibility.ts';
import type { Destination } from './vocabulary.ts';

/** What a group inherits from the one around it, and gives back when it closes. */
export interface Group extends Omit<RunFormat, 'background'> {
  destination: Destination;
  font?: number | undefined;
  deleted?: boolean;
  highlight?: number | undefined;
  shading?: number | undefined;
  inTable?: boolean;
  /** In points. */
  indent?: number;
  /** How many bytes follow each `\u` for the sake of old readers. */
  fallbackBytes: number;
}

const PLAIN = {
  colour: undefined,
  size: undefined,
  isBold: false,
  vanished: false,
  deleted: false,
  highlight: undefined,
};

/** What a control word changes in its group. `colour` is the entry of the colour table that `value` names. */
export function formatting(word: string, value: number, colour: number | undefined): Partial<Group> {
  switch (word) {
    case 'plain':
      return PLAIN;
    case 'pard':
      return { inTable: false, shading: undefined, indent: 0 };
    case 'li':
      return { indent: value / 20 };
    case 'b':
      return { isBold: value !== 0 };
    case 'intbl':
      return { inTable: true };
    case 'uc':
      return { fallbackBytes: value };
    case 'f':
      return { font: value };
    case 'fs':
      return { size: value / 2 || undefined };
    case 'v':
      return { vanished: value !== 0 };
    case 'deleted':
      return { deleted: value !== 0 };
    case 'cf':
      return { colour };
    case 'cb':
    case 'highlight':
    case 'chcbpat':
      return { highlight: colour };
    case 'cbpat':
      return { shading: colour };
    default:
      return {};
  }
}
