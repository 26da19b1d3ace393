/** What is known to be right about a CV. Titles, employers and the name are as the CV spells them. */

import { z } from 'zod';
import { wordsOf } from '../../agent/matching/language/writing.ts';
import type { TextDocument } from '../../common/document.ts';
import { Degree } from '../../common/screening.ts';

/** `YYYY` or `YYYY-MM`. */
const When = z.string().regex(/^\d{4}(?:-\d\d)?$/);

const LabelledRole = z.object({
  title: z.string().nullable(),
  employer: z.string().nullable(),
  start: When.nullable(),
  end: When.or(z.literal('present')).nullable(),
});
export type LabelledRole = z.infer<typeof LabelledRole>;

export const Labels = z.object({
  /** From the folder of CVs. */
  file: z.string(),
  /** A `test` CV is never learnt from. */
  split: z.enum(['train', 'test']),
  name: z.string().nullable(),
  degree: Degree.or(z.literal('none')).nullable(),
  /** Latest first. */
  roles: z.array(LabelledRole),
});
export type Labels = z.infer<typeof Labels>;

export interface Example extends Omit<Labels, 'file' | 'split'> {
  document: TextDocument;
}

/** The share of their words that two wordings have in common. */
export function likeness(a: string | null, b: string | null): number {
  const [some = [], others = []] = [a, b].map((text) => [
    ...new Set(wordsOf(text?.replace(/[-'’]/g, ' ') ?? '').filter((word) => word.length > 1)),
  ]);
  const shared = some.filter((word) => others.includes(word)).length;
  return shared && shared / (some.length + others.length - shared);
}
