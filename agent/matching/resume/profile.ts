import type { Span } from '../../../common/document.ts';
import type { Facts } from '../../../common/facts.ts';
import type { Degree } from '../../../common/screening.ts';

/** `header` is what stands above the first heading, and `letter` a covering note. The learnt weights keep this order. */
export const SECTION_KINDS = [
  'header',
  'summary',
  'objective',
  'experience',
  'education',
  'skills',
  'credentials',
  'languages',
  'projects',
  'interests',
  'references',
  'personal',
  'letter',
  'other',
] as const;
export type SectionKind = (typeof SECTION_KINDS)[number];

export interface Section extends Span {
  kind: SectionKind;
}

export interface Role {
  /** Empty when a dated entry names none. */
  title: string;
  employer: string | null;
  /** `YYYY-MM`. */
  start: string | null;
  /** `YYYY-MM`; null when the role is current or undated. */
  end: string | null;
  /** The resume says "present", or the like. */
  current: boolean;
  /** A month was assumed because only a year or a season was given. */
  approximate: boolean;
  titleSpan: Span;
  /** Title, employer and dates. */
  heading: Span;
  /** What the person did there. */
  body: Span;
}

export interface Education {
  degree: Degree;
  field: string | null;
  /** False for "in progress", "expected 2028" and "coursework towards". */
  completed: boolean;
  span: Span;
}

export interface SpokenLanguage {
  /** In lower case and in English: `spanish`. */
  language: string;
  level: 'basic' | 'working' | 'fluent' | null;
  span: Span;
}

/** "8 years' experience", said of the whole career. */
export interface StatedYears {
  years: number;
  span: Span;
}

/** How likely each reading is to be right, from 0 to 1. */
export interface Confidence {
  name: number;
  /** Of the titles. */
  roles: number;
  /** That the roles' dates are the whole career. See `areDatesInDoubt`. */
  dates: number;
  /** Of the highest degree. */
  degree: number;
}

/** What a resume says of its person. Unknown is null. It is plain data, kept in the index as JSON. */
export interface Profile {
  name: string | null;
  /** The writer's own contacts: not those of a referee, an addressee or a letterhead. */
  emails: string[];
  phones: string[];
  links: string[];
  location: string | null;
  /** Where the person lives: ISO 3166 alpha-2. */
  country: string | null;
  facts: Facts;
  /** ISO 639-1; null for a language that Plainsift cannot read. */
  language: string | null;
  /** In order, covering the whole text. */
  sections: Section[];
  /** Latest first. */
  roles: (Role & { country: string | null })[];
  statedYears: StatedYears | null;
  education: Education[];
  /** Lines that name a licence or a certificate, and letters after the name. */
  credentials: Span[];
  languages: SpokenLanguage[];
  /** In order and without overlap: each sentence, bullet or heading line, with wrapped lines joined. */
  sentences: Span[];
  /** Name, contacts, pronouns, birth date, career breaks and the like: never scored, never embedded. */
  personal: Span[];
  confidence: Confidence;
}
