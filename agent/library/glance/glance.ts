/** A person's facts at a glance: what they told us, or else what their resume states. */
import { basename, dirname } from 'node:path';
import type { ToldFacts } from '../../../common/screening.ts';
import { readTold } from '../../matching/facts/told.ts';
import { ageInMonths } from '../search/age.ts';
import type { Candidate } from '../store/inventory.ts';
import { type FactKey, factKeys } from './fact-keys.ts';
import { type Worded, wordAge, wordHome, wordNotice, wordOrigin, wordPay, wordPlain, wordRights } from './wording.ts';

export interface Fact extends Worded {
  /** It was given on a call or by the user, and is not the resume's. */
  isTold?: true;
}

/** An unknown fact is absent. */
export type Glance = Partial<Record<FactKey, Fact>>;

export interface Viewpoint {
  /** `YYYY-MM-DD`. */
  asOf: string;
  blind: boolean;
}

const UNREAD_GROUP = 'Not in English';
/** For an answer that fits none of a filter's choices. */
const OTHER_GROUP = 'Other answer';
/** A ZIP file is unpacked in a folder named by its hash. */
const UNPACKED = /^[\da-f]{12}$/;

function sourceOf({ file, origin }: Candidate): Worded {
  if (origin) return wordOrigin(origin);
  const folder = basename(dirname(file)) || dirname(file);
  return wordPlain(UNPACKED.test(folder) ? 'A ZIP file' : folder);
}

function onPaper(candidate: Candidate, asOf: string): Glance {
  const { dated, document } = candidate;
  const { facts, language } = document.stated;
  const { home, employer, notice, pay, rightToWork } = facts;
  return {
    ...(home && { home: wordHome(home) }),
    ...(employer && { employer: wordPlain(employer.name) }),
    ...(notice && { notice: wordNotice(notice) }),
    ...(pay && { pay: wordPay(pay) }),
    ...(rightToWork.length > 0 && { right_to_work: wordRights(rightToWork) }),
    age: wordAge(ageInMonths(dated, asOf)),
    source: sourceOf(candidate),
    language: wordPlain(language ? 'English' : UNREAD_GROUP),
  };
}

/** An answer is shown in its own words, except in a blind view: what people type can name the person. */
function asTold(told: ToldFacts, blind: boolean): Glance {
  const { home, notice, pay, rightToWork } = readTold(told);
  const fact = (words: string | undefined, understood: Worded | null | undefined): Fact | undefined => {
    if (words === undefined) return undefined;
    const worded = understood ?? wordPlain(OTHER_GROUP);
    return { ...worded, text: blind ? worded.text : words, isTold: true };
  };
  return {
    home: fact(told.home, home && wordHome(home)),
    employer: fact(told.employer, wordPlain(told.employer ?? '')),
    notice: fact(told.notice, notice && wordNotice(notice)),
    pay: fact(told.pay, pay && wordPay(pay)),
    right_to_work: fact(told.right_to_work, rightToWork?.length ? wordRights(rightToWork) : null),
    source: fact(told.source, wordPlain(told.source ?? '')),
  };
}

/** For a client: of an answer, only what was understood. "£55k, but would take 48" was said to the recruiter. */
export function understoodOf(glance: Glance, told: ToldFacts | undefined, key: FactKey): string {
  const text = (glance[key]?.isTold && told ? asTold(told, true) : glance)[key]?.text ?? '';
  return text === OTHER_GROUP ? '' : text;
}

export function glanceOf(candidate: Candidate, told: ToldFacts | undefined, { asOf, blind }: Viewpoint): Glance {
  const stated = onPaper(candidate, asOf);
  const given = told ? asTold(told, blind) : {};
  const glance: Glance = {};
  for (const key of factKeys(blind)) {
    const fact = given[key] ?? stated[key];
    if (fact) glance[key] = fact;
  }
  return glance;
}
