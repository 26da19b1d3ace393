import type { Span } from '../../../common/document.ts';
import { UserError } from '../../../common/errors.ts';

/** A word or a phrase, as it was typed. Any of its words may end in `*`. */
export interface Words {
  kind: 'words';
  text: string;
  /** It was in quotation marks, and finds neither inflections nor synonyms. */
  isExact: boolean;
  inTitle: boolean;
}

export type Comparator = '>=' | '>' | '<=' | '<';

export interface Years {
  kind: 'years';
  comparison: Comparator;
  years: number;
}

/** `all` of no parts is the empty search, which finds everybody. */
export type Query = Words | Years | { kind: 'not'; part: Query } | { kind: 'all' | 'any'; parts: Query[] };

/** A malformed query, with the characters that are at fault. */
export class QueryError extends UserError {
  readonly start: number;
  readonly end: number;

  constructor(message: string, { start, end }: Span) {
    super('INVALID_ARGUMENT', message);
    this.start = start;
    this.end = end;
  }
}

/** Joins parts, without needless brackets. */
export function group(kind: 'all' | 'any', parts: Query[]): Query {
  const [first] = parts;
  if (first && parts.length === 1) return first;
  return { kind, parts: parts.flatMap((part) => (part.kind === kind ? part.parts : [part])) };
}

/** Every word and phrase of a query. One that is `wanted` counts for a resume, not against it. */
export function wordsIn(query: Query, wanted = true): { words: Words; wanted: boolean }[] {
  switch (query.kind) {
    case 'words':
      return [{ words: query, wanted }];
    case 'years':
      return [];
    case 'not':
      return wordsIn(query.part, !wanted);
    default:
      return query.parts.flatMap((part) => wordsIn(part, wanted));
  }
}

/** The query with every operator and bracket written out, to show how it was understood. */
export function spellOut(query: Query): string {
  const inner = (part: Query): string => ('parts' in part ? `(${spellOut(part)})` : spellOut(part));
  switch (query.kind) {
    case 'words':
      return (query.inTitle ? 'title:' : '') + (query.isExact ? `"${query.text}"` : query.text);
    case 'years':
      return `years:${query.comparison}${query.years}`;
    case 'not':
      return `NOT ${inner(query.part)}`;
    default:
      return query.parts.map(inner).join(query.kind === 'all' ? ' AND ' : ' OR ');
  }
}
