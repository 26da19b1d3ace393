/**
 * The layout of a packed resume, and its readers.
 *
 * It starts with a header: the fields below, then where each table starts. The tables follow, each a run of records
 * of the same width. A token is one integer, and so is a passage. Each token also has a form, of half an integer.
 */
import { hash } from '../language/hash.ts';
import type { PackedResume } from '../score/assessment.ts';

/** What a sentence says of one of its words. */
export const Stance = {
  held: 0,
  /** The person's own post, named in a sentence: "served as charge nurse". */
  self: 1,
  /** Somebody else's: "recruited Java developers". */
  others: 2,
  /** Wished for or set aside, and so neither claimed nor denied. */
  wished: 3,
  pending: 4,
  lapsed: 5,
  denied: 6,
  /** It only looks like a term: "I excel at". */
  everyday: 7,
} as const;
export type Stance = (typeof Stance)[keyof typeof Stance];

/** Where in a resume a passage stands, or what it counts as. */
export const Place = {
  title: 0,
  /** The rest of a role's heading. */
  employer: 1,
  role: 2,
  summary: 3,
  education: 4,
  other: 5,
  /** Hobbies and referees. */
  aside: 6,
  /** What the person hopes for. */
  objective: 7,
  /** A seminar, a visit or a student's project. */
  course: 8,
  /** The employer's description of itself. */
  blurb: 9,
} as const;
export type Place = (typeof Place)[keyof typeof Place];

/** What a resume may state of its person's circumstances. */
export const Statement = {
  needsSponsorship: 0,
  authorised: 1,
  citizen: 2,
  remoteOnly: 3,
  relocates: 4,
  lives: 5,
  /** "Six years of Gulf experience" */
  workedIn: 6,
  notice: 7,
  /** The whole career's length, in months. */
  totalMonths: 8,
  /** "Work experience: Fresher" */
  fresher: 9,
} as const;
export type Statement = (typeof Statement)[keyof typeof Statement];

/** What the reader was unsure of, a bit for each. None of it may count against the person. */
export const Doubt = { language: 1, dates: 2, roles: 4 } as const;

/** The fields of each table's records. Months count from the year 0, and 0 is unknown. */
const FIELDS = {
  roles: ['start', 'end', 'current', 'approximate', 'level', 'country'],
  education: ['degree', 'completed', 'firstPassage', 'endPassage'],
  /** What each entry of `education` is in. */
  subjects: ['entry', 'key'],
  languages: ['key', 'level', 'passage'],
  /** The value is the place that is spoken of, or a length of time. The rest is where the text says it. */
  statements: ['statement', 'value', 'start', 'end'],
  /** "8 years of experience in payroll", said in a summary. */
  claims: ['years', 'passage'],
  /** The last month of a credential, which tokens `from` up to `to` name. */
  expiries: ['month', 'from', 'to'],
  /** The countries that a passage about credentials names. */
  issuers: ['country', 'passage'],
} as const;
export type Table = keyof typeof FIELDS;
export type Row<T extends Table> = Record<(typeof FIELDS)[T][number], number>;

/** Words in a row, as a packed resume holds them. */
export interface PackedText {
  tokens: Uint32Array;
  forms: Uint16Array;
}

export interface Contents {
  documentMonth: number;
  /** The length of the resume's vector of words. */
  norm: number;
  doubts: number;
  tables: { [T in Table]: Row<T>[] };
  passages: number[];
  tokens: number[];
  /** One for each token. */
  forms: number[];
}

const TABLES = ['roles', 'education', 'subjects', 'languages', 'statements', 'claims', 'expiries', 'issuers'] as const;
const DOCUMENT_MONTH = 0;
const NORM = 1;
const NORM_PRECISION = 1000;
const DOUBTS = 2;
const STARTS = 3;
const PASSAGES = STARTS + TABLES.length;
const FORMS = PASSAGES + 1;
const TOKENS = FORMS + 1;
const HEADER_LENGTH = TOKENS + 1;

export function writePacked({ documentMonth, norm, doubts, tables, passages, tokens, forms }: Contents): PackedResume {
  const pairsOfForms = new Uint32Array(Math.ceil(forms.length / 2));
  new Uint16Array(pairsOfForms.buffer).set(forms);
  const blocks = [...TABLES.map((table) => flatten(table, tables)), passages, pairsOfForms, tokens];
  const packed = new Uint32Array(blocks.reduce((length, block) => length + block.length, HEADER_LENGTH));
  packed[DOCUMENT_MONTH] = documentMonth;
  packed[NORM] = Math.round(norm * NORM_PRECISION);
  packed[DOUBTS] = doubts;
  let start = HEADER_LENGTH;
  blocks.forEach((block, index) => {
    packed[STARTS + index] = start;
    packed.set(block, start);
    start += block.length;
  });
  return packed;
}

/** The same tables with other words, which have no forms. */
export function withWords(packed: PackedResume, passages: number[], tokens: number[]): PackedResume {
  const start = packed[PASSAGES] ?? 0;
  const other = new Uint32Array(start + passages.length + tokens.length);
  other.set(packed.subarray(0, start));
  other.set(passages.concat(tokens), start);
  return other.fill(start + passages.length, FORMS, TOKENS + 1);
}

function flatten<T extends Table>(table: T, tables: Contents['tables']): number[] {
  const fields: readonly (keyof Row<T>)[] = FIELDS[table];
  const rows: Row<T>[] = tables[table];
  return rows.flatMap((row) => fields.map((field) => row[field]));
}

function block(packed: PackedResume, slot: number): Uint32Array {
  return packed.subarray(packed[slot], slot === TOKENS ? packed.length : packed[slot + 1]);
}

/** Reads a table. `build` is given where each record starts; its fields lie in the order of FIELDS. */
function rowsOf<T extends Table>(packed: PackedResume, table: T, build: (at: number) => Row<T>): Row<T>[] {
  const slot = STARTS + TABLES.indexOf(table);
  const rows: Row<T>[] = [];
  for (let at = packed[slot] ?? 0; at < (packed[slot + 1] ?? 0); at += FIELDS[table].length) rows.push(build(at));
  return rows;
}

/** Latest first, as in the profile. */
export function rolesOf(packed: PackedResume): Row<'roles'>[] {
  return rowsOf(packed, 'roles', (at) => ({
    start: packed[at] ?? 0,
    end: packed[at + 1] ?? 0,
    current: packed[at + 2] ?? 0,
    approximate: packed[at + 3] ?? 0,
    level: packed[at + 4] ?? 0,
    country: packed[at + 5] ?? 0,
  }));
}

export function educationOf(packed: PackedResume): Row<'education'>[] {
  return rowsOf(packed, 'education', (at) => ({
    degree: packed[at] ?? 0,
    completed: packed[at + 1] ?? 0,
    firstPassage: packed[at + 2] ?? 0,
    endPassage: packed[at + 3] ?? 0,
  }));
}

export function subjectsOf(packed: PackedResume): Row<'subjects'>[] {
  return rowsOf(packed, 'subjects', (at) => ({ entry: packed[at] ?? 0, key: packed[at + 1] ?? 0 }));
}

export function languagesOf(packed: PackedResume): Row<'languages'>[] {
  return rowsOf(packed, 'languages', (at) => ({
    key: packed[at] ?? 0,
    level: packed[at + 1] ?? 0,
    passage: packed[at + 2] ?? 0,
  }));
}

export function claimsOf(packed: PackedResume): Row<'claims'>[] {
  return rowsOf(packed, 'claims', (at) => ({ years: packed[at] ?? 0, passage: packed[at + 1] ?? 0 }));
}

export function expiriesOf(packed: PackedResume): Row<'expiries'>[] {
  return rowsOf(packed, 'expiries', (at) => ({
    month: packed[at] ?? 0,
    from: packed[at + 1] ?? 0,
    to: packed[at + 2] ?? 0,
  }));
}

export function issuersOf(packed: PackedResume): Row<'issuers'>[] {
  return rowsOf(packed, 'issuers', (at) => ({ country: packed[at] ?? 0, passage: packed[at + 1] ?? 0 }));
}

export function statementsOf(packed: PackedResume): Row<'statements'>[] {
  return rowsOf(packed, 'statements', (at) => ({
    statement: packed[at] ?? 0,
    value: packed[at + 1] ?? 0,
    start: packed[at + 2] ?? 0,
    end: packed[at + 3] ?? 0,
  }));
}

/** What a place, a degree's subject or a language is packed as. It is unsigned. */
export const nameKey = (name: string): number => hash(name) >>> 0;

export const documentMonthOf = (packed: PackedResume): number => packed[DOCUMENT_MONTH] ?? 0;
export const isInDoubt = (packed: PackedResume, doubt: number): boolean => ((packed[DOUBTS] ?? 0) & doubt) !== 0;
export const normOf = (packed: PackedResume): number => (packed[NORM] ?? 0) / NORM_PRECISION;
export const passagesOf = (packed: PackedResume): Uint32Array => block(packed, PASSAGES);
/** Every word that may be scored or searched, in order. */
export const tokensOf = (packed: PackedResume): Uint32Array => block(packed, TOKENS);
/** Which word of its key each token is. Only search reads them: a requirement is met by any word of a stem. */
export const formsOf = (packed: PackedResume): Uint16Array =>
  new Uint16Array(packed.buffer, block(packed, FORMS).byteOffset, tokensOf(packed).length);

// A token: 27 bits of its key, 3 of stance, then two marks.
const KEY_SHIFT = 5;
const STANCE_SHIFT = 2;
const AFTER_BREAK = 0b10;
const CONTINUES_TERM = 0b01;

/** The part of a tokeniser's key that a packed token keeps. Compare it with `keyOf`. */
export const shortKey = (key: number): number => key >>> KEY_SHIFT;

export function packToken(key: number, stance: Stance, afterBreak: boolean, continuesTerm: boolean): number {
  const marks = (stance << STANCE_SHIFT) | (afterBreak ? AFTER_BREAK : 0) | (continuesTerm ? CONTINUES_TERM : 0);
  return ((shortKey(key) << KEY_SHIFT) | marks) >>> 0;
}

export const keyOf = (token: number): number => token >>> KEY_SHIFT;
export const stanceOf = (token: number): number => (token >>> STANCE_SHIFT) & 0b111;
/** No phrase runs from the token before into this one. */
export const isAfterBreak = (token: number): boolean => (token & AFTER_BREAK) !== 0;
/** "Tax" in "sales tax", so that the "sales" before it is not taken for selling. */
export const continuesTerm = (token: number): boolean => (token & CONTINUES_TERM) !== 0;

// A passage: 21 bits for where its tokens end, 5 for its role plus one, 4 for its place, then two marks.
const END_SHIFT = 11;
const ROLE_SHIFT = 6;
const PLACE_SHIFT = 2;
const LISTED = 0b10;
const CREDENTIAL = 0b01;

export const KINDS_OF_PASSAGE = 1 << END_SHIFT;

/** Roles are told apart up to this many, so that a set of them fits in an integer. */
export const MOST_ROLES = 30;

export interface PassageMarks {
  place: Place;
  /** An index into the profile's roles, or -1. */
  role: number;
  /** An item of a bare list. */
  listed: boolean;
  /** It speaks of licences or certificates. */
  credential: boolean;
}

export function packPassage(end: number, { place, role, listed, credential }: PassageMarks): number {
  const marks = (place << PLACE_SHIFT) | (listed ? LISTED : 0) | (credential ? CREDENTIAL : 0);
  return ((end << END_SHIFT) | ((role + 1) << ROLE_SHIFT) | marks) >>> 0;
}

/** One more than the index of the passage's last token; the next passage starts there. */
export const endOf = (passage: number): number => passage >>> END_SHIFT;
export const withEnd = (passage: number, end: number): number => ((end << END_SHIFT) | marksOf(passage)) >>> 0;
/** All of a passage but its end: a number under `KINDS_OF_PASSAGE`. */
export const marksOf = (passage: number): number => passage & (KINDS_OF_PASSAGE - 1);
export const roleOf = (passage: number): number => ((passage >>> ROLE_SHIFT) & 0b11111) - 1;
export const placeOf = (passage: number): number => (passage >>> PLACE_SHIFT) & 0b1111;
export const isListed = (passage: number): boolean => (passage & LISTED) !== 0;
export const isCredential = (passage: number): boolean => (passage & CREDENTIAL) !== 0;
/** A role's title, employer or dates. */
export const isHeading = (passage: number): boolean => placeOf(passage) <= Place.employer;
