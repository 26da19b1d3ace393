/** Judges languages, the right to work and whereabouts, by what the resume states outright. */

import { languageKey } from '../index/languages.ts';
import { languagesOf, type Row, Statement, statementsOf } from '../index/packed.ts';
import type { PackedResume } from '../score/assessment.ts';
import { CREDIT, LANGUAGE_STEPS_TOO_FEW } from '../score/weights.ts';
import { maySpeakOfSameCountry } from './countries.ts';
import { type Finding, isBetter, type JudgedResume, type Outcome, SILENCE } from './finding.ts';
import { Fluency } from './fluency.ts';
import { isWhole } from './judge-words.ts';
import type { AuthorisationNeed, LanguageNeed, LocationNeed } from './need.ts';

const MET: Outcome = { status: 'met', credit: 1, excused: false };
const CONTRADICTED: Outcome = { status: 'contradicted', credit: 0, excused: false };
const LIKELY: Outcome = { status: 'partial', credit: CREDIT.likely, excused: true };

export function judgeLanguage(need: LanguageNeed, { packed }: JudgedResume): Finding {
  const key = languageKey(need.language);
  let best: Finding | null = null;
  for (const { level, passage } of languagesOf(packed).filter((language) => language.key === key)) {
    const finding: Finding = { ...languageOutcome(level, need), grounds: { kind: 'language', need, level, passage } };
    if (isBetter(finding, best)) best = finding;
  }
  if (best || need.language !== 'english') return best ?? SILENCE;
  return { status: 'partial', credit: 1, excused: true, grounds: { kind: 'english' } };
}

function languageOutcome(level: number, need: LanguageNeed): Outcome {
  if (level === Fluency.unstated) return need.level <= Fluency.asked.working ? MET : LIKELY;
  if (level >= need.level) return MET;
  if (level === Fluency.none || need.level - level >= LANGUAGE_STEPS_TOO_FEW) return CONTRADICTED;
  return { status: 'partial', credit: CREDIT.unpractised, excused: false };
}

function stated(row: Row<'statements'> | undefined, outcome: Outcome): Finding | undefined {
  return row && { ...outcome, grounds: { kind: 'statement', passage: row.passage } };
}

/** What is said of one country says nothing of another. */
export function judgeAuthorisation(need: AuthorisationNeed, packed: PackedResume): Finding {
  const rows = statementsOf(packed).filter(({ countries }) => maySpeakOfSameCountry(countries, need.countries));
  const saying = (wanted: Statement): Row<'statements'> | undefined =>
    rows.find(({ statement }) => statement === wanted);
  const needy = saying(Statement.needsSponsorship);
  if (need.sponsorship === 'refused' && needy) return stated(needy, CONTRADICTED) ?? SILENCE;
  return (
    stated(saying(need.citizensOnly ? Statement.citizen : Statement.authorised), MET) ??
    stated(needy, need.sponsorship === 'offered' ? LIKELY : CONTRADICTED) ??
    SILENCE
  );
}

/** Living elsewhere is never held against anybody: the next town may be ten minutes away. */
export function judgeLocation({ place, allowsRemote }: LocationNeed, { packed, occurrences }: JudgedResume): Finding {
  const rows = statementsOf(packed);
  const saying = (wanted: Statement): Row<'statements'> | undefined =>
    rows.find(({ statement }) => statement === wanted);
  const isThere = ({ statement, passage }: Row<'statements'>): boolean =>
    statement === Statement.lives &&
    place.some(({ phrases }) =>
      phrases.some((phrase) =>
        occurrences.of(phrase).some((seen) => seen.passage === passage && isWhole(seen, phrase)),
      ),
    );
  return (
    stated(allowsRemote ? undefined : saying(Statement.remoteOnly), CONTRADICTED) ??
    stated(rows.find(isThere), MET) ??
    stated(saying(Statement.relocates), LIKELY) ??
    SILENCE
  );
}
