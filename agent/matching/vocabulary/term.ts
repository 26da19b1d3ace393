/** A `field` is studied as well as practised: accounting, nursing. */
export const TERM_KINDS = ['skill', 'tool', 'credential', 'title', 'field'] as const;
export type TermKind = (typeof TERM_KINDS)[number];

/**
 * What it takes to believe that a spelling means its term.
 * `capitals`: it is also an ordinary word (Excel). `context`: it means other things in other occupations (AP, Epic).
 */
export type Doubt = 'capitals' | 'context';

export interface Spelling {
  text: string;
  doubt: Doubt | null;
}

export interface Term {
  name: string;
  kind: TermKind;
  /** The file that defines it. */
  occupation: string;
  /** For a title, and for a credential that is also a title (registered nurse), its family of jobs. */
  family: string | null;
  /** Its name first. No other term has any of them. */
  spellings: Spelling[];
  /** The names of the terms that it proves directly. */
  implies: string[];
}

/** Words that settle an ambiguous spelling. */
export interface Clues {
  spelling: string;
  /** Any of these close by confirms it. */
  near: string[];
  /** Any of these close by rules it out. */
  notNear: string[];
  /** "excel at" */
  notBefore: string[];
  /** "to excel" */
  notAfter: string[];
}

/** A term found in tokens `from` up to `to`. */
export interface Mention {
  term: Term;
  spelling: Spelling;
  from: number;
  to: number;
}
