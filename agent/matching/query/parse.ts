import { type Piece, piecesOf, placeOf } from './pieces.ts';
import { group, type Query, QueryError } from './query.ts';

/** Room for the longest of a sourcer's saved strings. */
export const LONGEST_QUERY = 5000;
/** Of brackets, NOTs and fields inside each other. */
export const DEEPEST_QUERY = 30;

/** NOT binds tightest, then AND (which a space also means), then OR (which a comma also means). */
export function parseQuery(text: string): Query {
  if (text.length > LONGEST_QUERY) {
    const span = { start: LONGEST_QUERY, end: text.length };
    throw new QueryError(`A search can have at most ${LONGEST_QUERY} characters: shorten it.`, span);
  }
  const pieces = withoutIdleCommas(piecesOf(text));
  return pieces.length === 0 ? group('all', []) : new Parser(text, pieces).whole();
}

const ENDS_A_PART: ReadonlySet<Piece['kind'] | undefined> = new Set(['words', 'years', 'close']);
const STARTS_A_PART: ReadonlySet<Piece['kind'] | undefined> = new Set(['words', 'years', 'open', 'title', 'not']);

/** A comma is OR only between two things wanted: not in "a, b, or c", "a, b," or "a, not b". */
function withoutIdleCommas(pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const [at, piece] of pieces.entries()) {
    const next = pieces[at + 1]?.kind;
    const parts = ENDS_A_PART.has(kept.at(-1)?.kind) && STARTS_A_PART.has(next) && next !== 'not';
    if (piece.kind !== 'comma') kept.push(piece);
    else if (parts) kept.push({ ...piece, kind: 'or' });
  }
  return kept;
}

interface Scope {
  depth: number;
  inTitle: boolean;
}

class Parser {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly pieces: Piece[],
  ) {}

  whole(): Query {
    const query = this.any({ depth: 0, inTitle: false });
    const extra = this.pieces[this.at];
    if (extra) throw this.fault(extra, 'closes nothing: open a bracket before it or remove it');
    return query;
  }

  private any(scope: Scope): Query {
    const parts = [this.all(scope)];
    while (this.take('or')) parts.push(this.all(scope));
    return group('any', parts);
  }

  private all(scope: Scope): Query {
    const parts = [this.part(scope)];
    while (this.take('and') || STARTS_A_PART.has(this.pieces[this.at]?.kind)) parts.push(this.part(scope));
    return group('all', parts);
  }

  private part({ depth, inTitle }: Scope): Query {
    const piece = this.pieces[this.at];
    if (!piece || !STARTS_A_PART.has(piece.kind)) throw this.missingPart();
    this.at++;
    if (piece.kind === 'words') return { kind: 'words', text: piece.text, isExact: piece.isExact, inTitle };
    if (piece.kind === 'years') return piece.query;

    if (depth === DEEPEST_QUERY)
      throw this.fault(piece, `is more than ${DEEPEST_QUERY} levels deep: simplify the search`);
    const inner = { depth: depth + 1, inTitle: inTitle || piece.kind === 'title' };
    if (piece.kind === 'title') return this.part(inner);
    if (piece.kind === 'not') return { kind: 'not', part: this.part(inner) };
    const query = this.any(inner);
    if (!this.take('close')) throw this.fault(piece, 'is never closed: close it or remove it');
    return query;
  }

  private take(kind: Piece['kind']): boolean {
    const isNext = this.pieces[this.at]?.kind === kind;
    if (isNext) this.at++;
    return isNext;
  }

  private missingPart(): Error {
    const [previous, next] = [this.pieces[this.at - 1], this.pieces[this.at]];
    // "OR nurse" is an operating-room nurse.
    if (next && next.kind !== 'close') {
      return this.fault(next, 'needs a word before it: add one, or put it in quotation marks to search for it');
    }
    if (previous) return this.fault(previous, 'needs a word after it: add one or remove it');
    return next ? this.fault(next, 'closes nothing: remove it') : new Error('An empty query has no parts.');
  }

  private fault(piece: Piece, advice: string): QueryError {
    const isBracket = piece.kind === 'open' || piece.kind === 'close';
    const name = isBracket ? 'bracket' : this.text.slice(piece.start, piece.end);
    return new QueryError(`The ${name} ${placeOf(piece)} ${advice}.`, piece);
  }
}
