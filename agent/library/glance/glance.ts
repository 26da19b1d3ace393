/** A person's facts at a glance: what they told us, or else what their resume states. */
import { basename, dirname } from 'node:path';
import type { Facts } from '../../../common/facts.ts';
import type { ToldFacts } from '../../../common/screening.ts';
import { readTold } from '../../matching/facts/told.ts';
import { ageInMonths } from '../search/age.ts';
import type { Candidate } from '../store/stock.ts';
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
  /** By default, all. */
  only?: readonly FactKey[];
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

const statedBy = ({ document }: Candidate): Facts => document.stated.facts;
const ifAny = <Value>(value: Value | null | undefined, word: (value: Value) => Worded): Worded | undefined =>
  value ? word(value) : undefined;

const ON_PAPER: Record<FactKey, (candidate: Candidate, asOf: string) => Worded | undefined> = {
  home: (candidate) => ifAny(statedBy(candidate).home, wordHome),
  employer: (candidate) => ifAny(statedBy(candidate).employer, ({ name }) => wordPlain(name)),
  notice: (candidate) => ifAny(statedBy(candidate).notice, wordNotice),
  pay: (candidate) => ifAny(statedBy(candidate).pay, wordPay),
  right_to_work(candidate) {
    const { rightToWork } = statedBy(candidate);
    return rightToWork.length > 0 ? wordRights(rightToWork) : undefined;
  },
  age: ({ dated }, asOf) => wordAge(ageInMonths(dated, asOf)),
  source: sourceOf,
  language: ({ document }) => wordPlain(document.stated.language ? 'English' : UNREAD_GROUP),
};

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

export function glanceOf(candidate: Candidate, told: ToldFacts | undefined, { asOf, blind, only }: Viewpoint): Glance {
  const given = told ? asTold(told, blind) : {};
  const glance: Glance = {};
  for (const key of factKeys(blind)) {
    if (only && !only.includes(key)) continue;
    const fact = given[key] ?? ON_PAPER[key](candidate, asOf);
    if (fact) glance[key] = fact;
  }
  return glance;
}
