/** Judges languages, the right to work, notice and whereabouts, by what the resume states outright. */

import { Doubt, isInDoubt, languagesOf, nameKey, Statement, statementsOf } from '../index/packed.ts';
import { countriesOf } from '../places/countries.ts';
import { Fluency } from '../requirement/fluency.ts';
import type {
  AuthorisationRequirement,
  LanguageRequirement,
  LocationRequirement,
  NoticeRequirement,
  RegionRequirement,
} from '../requirement/requirement.ts';
import type { PackedResume } from '../score/assessment.ts';
import { CREDIT, LANGUAGE_STEPS_TOO_FEW, NOTICE_SLACK_DAYS } from '../score/weights.ts';
import { type Finding, isBetter, type JudgedResume, type Outcome, SILENCE } from './finding.ts';
import type { Known } from './statements.ts';

const MET: Outcome = { status: 'met', credit: 1, excused: false };
const CONTRADICTED: Outcome = { status: 'contradicted', credit: 0, excused: false };
const LIKELY: Outcome = { status: 'partial', credit: CREDIT.likely, excused: true };

export function judgeLanguage(asked: LanguageRequirement, packed: PackedResume): Finding {
  const key = nameKey(asked.language);
  let best: Finding | null = null;
  for (const { level, passage } of languagesOf(packed).filter((language) => language.key === key)) {
    const finding: Finding = { ...languageOutcome(level, asked), grounds: { kind: 'language', asked, level, passage } };
    if (isBetter(finding, best)) best = finding;
  }
  if (best || asked.language !== 'english' || isInDoubt(packed, Doubt.language)) return best ?? SILENCE;
  return { status: 'partial', credit: 1, excused: true, grounds: { kind: 'english' } };
}

function languageOutcome(level: number, asked: LanguageRequirement): Outcome {
  if (level === Fluency.unstated) return asked.level <= Fluency.asked.working ? MET : LIKELY;
  if (level >= asked.level) return MET;
  if (level === Fluency.none || asked.level - level >= LANGUAGE_STEPS_TOO_FEW) return CONTRADICTED;
  return { status: 'partial', credit: CREDIT.unpractised, excused: false };
}

function stated(row: Known | undefined, outcome: Outcome): Finding | undefined {
  if (row?.isTold) return { ...outcome, grounds: { kind: 'told' } };
  return row && { ...outcome, grounds: { kind: 'statement', span: { start: row.start, end: row.end } } };
}

function saying(wanted: Statement, rows: Known[]): Known | undefined {
  return rows.find(({ statement }) => statement === wanted);
}

/** What is said of one country says nothing of another; what names none may be meant of any. */
export function judgeAuthorisation(asked: AuthorisationRequirement, known: Known[]): Finding {
  const countries = asked.countries.map(nameKey);
  const rows = known.filter(({ value }) => value === 0 || countries.length === 0 || countries.includes(value));
  const needy = saying(Statement.needsSponsorship, rows);
  if (asked.sponsorship === 'refused' && needy) return stated(needy, CONTRADICTED) ?? SILENCE;
  return (
    stated(saying(asked.citizensOnly ? Statement.citizen : Statement.authorised, rows), MET) ??
    stated(needy, asked.sponsorship === 'offered' ? LIKELY : CONTRADICTED) ??
    SILENCE
  );
}

export function judgeNotice({ days }: NoticeRequirement, known: Known[]): Finding {
  const row = saying(Statement.notice, known);
  return stated(row, (row?.value ?? 0) <= days + NOTICE_SLACK_DAYS ? MET : CONTRADICTED) ?? SILENCE;
}

/** The roles that were held in a region, a bit for each. */
export function rolesIn({ countries }: RegionRequirement, { career }: JudgedResume): number {
  const keys = countries.map(nameKey);
  return career.roles.reduce((set, { country }, at) => (keys.includes(country) ? set | (1 << at) : set), 0);
}

/** By where the roles were held, or by a claim such as "six years of Gulf experience". A name alone shows nothing. */
export function judgeRegion(region: RegionRequirement, resume: JudgedResume): Finding {
  const roles = rolesIn(region, resume);
  if (roles !== 0) return { ...MET, grounds: { kind: 'region', region, roles } };
  const keys = region.countries.map(nameKey);
  const claims = statementsOf(resume.packed).filter(({ statement }) => statement === Statement.workedIn);
  const claim = claims.find(({ value }) => keys.includes(value));
  // "Gulf experience" may or may not have been in Qatar.
  const isWider = claims.some(({ start, value }) => start === claim?.start && !keys.includes(value));
  return stated(claim, isWider && keys.length === 1 ? LIKELY : MET) ?? SILENCE;
}

/** Living elsewhere is never held against anybody: the next town may be ten minutes away. */
export function judgeLocation({ place, allowsRemote }: LocationRequirement, rows: Known[]): Finding {
  const names = place ? (place.kind === 'town' || place.kind === 'state' ? [place.name] : countriesOf(place)) : [];
  const keys = names.map(nameKey);
  const home = rows.find(({ statement, value }) => statement === Statement.lives && keys.includes(value));
  return (
    stated(allowsRemote ? undefined : saying(Statement.remoteOnly, rows), CONTRADICTED) ??
    stated(home, MET) ??
    stated(saying(Statement.relocates, rows), LIKELY) ??
    SILENCE
  );
}
