/** What a resume says, boiled down to hashes, so that the history can compare resumes without holding their text. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { wordsOf } from './names.ts';

/** Measures resemblance to within about 0.04. */
const BUCKETS = 128;
const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const EMPTY_BUCKET = '.';
/** Fewer distinct words can be a blank form or a scanner's stamp, which strangers have in common. */
const FEWEST_TELLING_WORDS = 40;
const MOST_MARKS = 60;

export const Fingerprint = z.object({
  wording: z.string().max(64).nullable().describe('Equal for texts of the same words; null for a very short text'),
  sketch: z.string().length(BUCKETS).describe('A MinHash of its words'),
  career: z.array(z.string().max(64)).max(MOST_MARKS).describe('Two resumes that tell of the same role share a mark'),
  employers: z.array(z.string().max(64)).max(MOST_MARKS).default([]).describe('The marks that include the employer'),
});
export type Fingerprint = z.infer<typeof Fingerprint>;

interface Role {
  title: string;
  employer: string | null;
  start: string | null;
}

/** FNV-1a with MurmurHash3's finish: a cryptographic hash of every word would take longer than reading the resume. */
function quickHash(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** One-permutation MinHash: each word falls in a bucket, and a bucket keeps six bits of its least hash. */
function sketchOf(hashes: Uint32Array): string {
  const least = new Array<number>(BUCKETS).fill(Infinity);
  for (const hash of hashes) {
    const bucket = hash % BUCKETS;
    least[bucket] = Math.min(least[bucket] ?? Infinity, Math.floor(hash / BUCKETS));
  }
  return least.map((hash) => SYMBOLS[hash % SYMBOLS.length] ?? EMPTY_BUCKET).join('');
}

/** Any two of a role's start, title and employer, since the third may be reworded or misread. */
function marksOf(role: Role): { mark: string; hasEmployer: boolean }[] {
  const [start, title, employer] = [role.start, role.title, role.employer].map((part) => wordsOf(part ?? '').join(''));
  return [
    { pair: [start, title], hasEmployer: false },
    { pair: [start, employer], hasEmployer: true },
    { pair: [title, employer], hasEmployer: true },
  ]
    .filter(({ pair }) => pair.every(Boolean))
    .map(({ pair, hasEmployer }) => ({ mark: quickHash(pair.join(' ')).toString(36), hasEmployer }));
}

export function fingerprintOf(text: string, roles: readonly Role[]): Fingerprint {
  const words = new Uint32Array(wordsOf(text).map(quickHash)).sort().filter((hash, at, all) => hash !== all[at + 1]);
  const wording = createHash('sha256').update(words).digest('base64url').slice(0, 22);
  const marks = roles.flatMap(marksOf);
  const distinct = (some: typeof marks): string[] => [...new Set(some.map(({ mark }) => mark))].slice(0, MOST_MARKS);
  return {
    wording: words.length >= FEWEST_TELLING_WORDS ? wording : null,
    sketch: sketchOf(words),
    career: distinct(marks),
    employers: distinct(marks.filter(({ hasEmployer }) => hasEmployer)),
  };
}

/** About what share of the words in either text stand in both, from 0 to 1. */
export function resemblance(first: Fingerprint, second: Fingerprint): number {
  let [filled, equal] = [0, 0];
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    if (first.sketch[bucket] === EMPTY_BUCKET && second.sketch[bucket] === EMPTY_BUCKET) continue;
    filled++;
    if (first.sketch[bucket] === second.sketch[bucket]) equal++;
  }
  return filled === 0 ? 0 : equal / filled;
}
