import type { Span } from './document.ts';

/** Where the person lives. */
export interface Home {
  town: string | null;
  state: string | null;
  /** ISO 3166 alpha-2. */
  country: string;
}

export interface Employer {
  name: string;
}

export interface Notice {
  /** 0 for "immediately". A month is 30. */
  days: number;
}

export interface Pay {
  /** As it was given, which is how it is shown: "12-15 lakh a year plus housing". */
  words: string;
  /** The lower end of a range; null for "negotiable". */
  amount: number | null;
  /** ISO 4217, where the words leave no doubt. */
  currency: string | null;
  period: 'year' | 'month' | 'day' | 'hour' | null;
}

export interface RightToWork {
  status:
    | 'citizen'
    | 'permanent'
    | 'authorised'
    | 'work_visa'
    | 'family_visa'
    | 'student_visa'
    | 'visit_visa'
    | 'needs_sponsorship';
  /** Empty when the resume names none. */
  countries: string[];
}

export type Quoted<Fact> = Fact & { span: Span };

/** What recruiters filter by, as the resume states it. Unstated is null. */
export interface Facts {
  home: Quoted<Home> | null;
  employer: Quoted<Employer> | null;
  notice: Quoted<Notice> | null;
  pay: Quoted<Pay> | null;
  /** "UK citizen; would need sponsorship for the US" is two. */
  rightToWork: Quoted<RightToWork>[];
}
