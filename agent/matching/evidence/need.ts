/** What a criterion can ask for. */
import type { Degree } from '../../../common/screening.ts';
import type { Subject } from './subject.ts';

export interface SkillNeed {
  kind: 'skill';
  subject: Subject;
}

export interface YearsNeed {
  kind: 'years';
  years: number;
  /** Any one of them will do. With none, every role counts, or every role like this job when `inThisLine`. */
  subjects: Subject[];
  inThisLine: boolean;
}

export interface DegreeNeed {
  kind: 'degree';
  degree: Degree;
  subject: Subject;
  /** What else will do, where the ad says "or a related field". */
  relatedSubject: Subject;
  orExperience: boolean;
}

export interface LanguageNeed {
  kind: 'language';
  language: string;
  /** A step of `Fluency`. */
  level: number;
}

export interface AuthorisationNeed {
  kind: 'authorisation';
  /** A bit for each country that it names. */
  countries: number;
  sponsorship: 'refused' | 'offered' | 'unsaid';
  /** Nothing less than citizenship will do. */
  citizensOnly: boolean;
}

export interface LocationNeed {
  kind: 'location';
  /** The town or region, when one is named. */
  place: Subject;
  allowsRemote: boolean;
}

export type Need = SkillNeed | YearsNeed | DegreeNeed | LanguageNeed | AuthorisationNeed | LocationNeed;

/** Any one of its ways meets it, and a way is met by all of its needs. */
export type Demand = Need[][];

/** Every subject that a demand speaks of. */
export function subjectsOf(demand: Demand): Subject[] {
  return demand.flat().flatMap((need) => {
    if (need.kind === 'language' || need.kind === 'authorisation') return [];
    if (need.kind === 'location') return [need.place];
    if (need.kind === 'degree') return [need.subject, need.relatedSubject];
    return need.kind === 'years' ? need.subjects : [need.subject];
  });
}
