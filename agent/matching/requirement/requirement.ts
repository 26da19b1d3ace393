/** What a criterion asks for. The words stay the ad's own, so that a trade which no vocabulary knows still works. */

import type { Degree } from '../../../common/screening.ts';
import type { Token } from '../language/tokeniser.ts';
import type { Place } from '../places/place.ts';

/** Some of the tokens of a criterion's text. */
export interface Words {
  text: string;
  tokens: Token[];
}

/**
 * What it takes to have a skill. Studies give `knowledge`; `practice` is use of any kind; `employment` is use in a job;
 * and `mastery` is more than the skill's bare name shows.
 */
export type Depth = 'knowledge' | 'practice' | 'employment' | 'mastery';

interface Attainable {
  /** Having begun will do: "ACCA, or working towards it". */
  orUnderWay?: boolean;
}

/** "Advanced Excel", "experience of payroll" */
export interface SkillRequirement extends Attainable {
  kind: 'skill';
  subject: Words;
  depth: Depth;
}

/** "Prepare the monthly accounts", "a forklift licence", "experience as a cashier", "a background in the drinks industry" */
export interface NamedRequirement extends Attainable {
  kind: 'duty' | 'credential' | 'post' | 'sector';
  subject: Words;
}

/** "Gulf experience": work done there, wherever the person lives. */
export interface RegionRequirement {
  kind: 'region';
  name: string;
  /** ISO 3166 alpha-2. */
  countries: string[];
}

export interface YearsRequirement {
  kind: 'years';
  years: number;
  /** Any one of them will do. With none, every role counts, or every role like this job when `inThisLine`. */
  subjects: Words[];
  inThisLine: boolean;
  region: RegionRequirement | null;
}

export interface DegreeRequirement extends Attainable {
  kind: 'degree';
  /** The lowest that will do. */
  degree: Degree;
  /** Any one of these, or of the unknown ones, will do; with neither, any subject. */
  subjects: string[];
  unknownSubjects: Words[];
  /** What else will do, where the ad says "or a related field". */
  relatedSubjects: string[];
  orExperience: boolean;
}

export interface LanguageRequirement {
  kind: 'language';
  language: string;
  /** A step of `Fluency`. */
  level: number;
}

export interface AuthorisationRequirement {
  kind: 'authorisation';
  /** ISO 3166 alpha-2; empty when it names none. */
  countries: string[];
  sponsorship: 'refused' | 'offered' | 'unsaid';
  /** Nothing less than citizenship will do. */
  citizensOnly: boolean;
}

/** "Must live in Ohio" */
export interface LocationRequirement {
  kind: 'location';
  /** The first that it names: of "Leeds, UK" only the town counts, since London is in the UK too. */
  place: Place | null;
  allowsRemote: boolean;
}

/** "Able to join within 30 days" */
export interface NoticeRequirement {
  kind: 'notice';
  days: number;
}

/** Whom an exclusion turns away. */
export type Excluded =
  /** "Electrical engineers"; with `only`, those who have done nothing else: "recruitment-only profiles". */
  | { kind: 'trade'; subject: Words; only: boolean }
  /** "From agencies" */
  | { kind: 'employer'; subject: Words }
  /** "Freshers" */
  | { kind: 'beginner' }
  /** "Women", "from Kerala". It is warned of, and never judged. */
  | { kind: 'protected'; subject: Words; characteristic: string };

export interface Exclusion {
  kind: 'not';
  excluded: Excluded[];
}

export interface Combination {
  kind: 'anyOf' | 'allOf';
  parts: Requirement[];
}

export type SimpleRequirement =
  | SkillRequirement
  | NamedRequirement
  | RegionRequirement
  | YearsRequirement
  | DegreeRequirement
  | LanguageRequirement
  | AuthorisationRequirement
  | LocationRequirement
  | NoticeRequirement
  | Exclusion;

export type Requirement = SimpleRequirement | Combination;

export function isCombination(requirement: Requirement): requirement is Combination {
  return 'parts' in requirement;
}

/** A single part stands for itself. */
export function combined(kind: Combination['kind'], parts: Requirement[]): Requirement {
  const [only] = parts;
  return only && parts.length === 1 ? only : { kind, parts };
}

/** In the order of the wording. */
export function simplePartsOf(requirement: Requirement): SimpleRequirement[] {
  return isCombination(requirement) ? requirement.parts.flatMap(simplePartsOf) : [requirement];
}

/** The fewest years of work with which it can be met. */
export function yearsAskedBy(requirement: Requirement): number {
  if (!isCombination(requirement)) return requirement.kind === 'years' ? requirement.years : 0;
  const years = requirement.parts.map(yearsAskedBy);
  return requirement.kind === 'anyOf' ? Math.min(...years) : Math.max(...years);
}

/** Everybody whom it turns away. */
export function excludedIn(requirement: Requirement): Excluded[] {
  return simplePartsOf(requirement).flatMap((part) => (part.kind === 'not' ? part.excluded : []));
}

/** As the ad wrote them. */
export function written({ text, tokens }: Words): string {
  return text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}
