/** Judges "5 years of X" by the months of the roles that show X. */
import { claimsOf, isHeading, passagesOf, roleOf, Stance } from '../index/packed.ts';
import type { YearsRequirement } from '../requirement/requirement.ts';
import { CREDIT, PHRASE_SHOWN, TITLE_FIT, TOO_FEW_YEARS } from '../score/weights.ts';
import { ALL_ROLES } from './career.ts';
import type { JobVocabulary } from './concepts.ts';
import { type Finding, type Judge, type JudgedResume, type Match, SILENCE } from './finding.ts';
import { rolesIn } from './judge-circumstances.ts';
import { judgeSubject } from './judge-words.ts';
import { bearsOn, isWhole } from './matches.ts';
import { isProperName, type Phrase, phrasesOf, readSubject, type Subject } from './subject.ts';

/** Years in roles that show only part of the subject count for this much. */
const NEAR_ROLE = 0.5;
const MANY_LINES = 4;

/** With its subjects as the vocabulary knows them. */
interface YearsNeed extends Omit<YearsRequirement, 'subjects'> {
  subjects: Subject[];
  asked: YearsRequirement;
}

export function yearsJudge(asked: YearsRequirement, jobVocabulary: JobVocabulary): Judge {
  const subjects = asked.subjects.map((words) => readSubject(words, jobVocabulary)).filter(({ length }) => length > 0);
  const need = { ...asked, subjects, asked };
  return { subjects, find: (resume) => judgeYears(need, resume) };
}

function judgeYears(need: YearsNeed, resume: JudgedResume): Finding {
  const { career, corrections } = resume;
  const there = need.region ? rolesIn(need.region, resume) : ALL_ROLES;
  const anywhere = rolesFor(need, resume);
  const [shown, near] = [anywhere.shown & there, anywhere.near & there];
  const corrected = corrections?.years_experience;
  // A corrected total replaces the dates where all work counts, or where every role shows the subject.
  const isEveryRole = career.roles.every((_, at) => (shown >> at) & 1);
  if (corrected !== undefined && isEveryRole && (need.subjects.length === 0 || career.roles.length > 0)) {
    const status = corrected >= need.years ? 'met' : areTooFew(corrected, need) ? 'contradicted' : 'partial';
    return {
      status,
      credit: creditFor(corrected, need),
      excused: false,
      grounds: { kind: 'corrected', what: 'years' },
    };
  }

  const years = Math.min(career.years(shown), corrected ?? Number.POSITIVE_INFINITY);
  const counted = (roles: number): Finding['grounds'] => ({
    kind: 'years',
    asked: need.asked,
    years,
    roles,
    match: matchIn(roles, need, resume),
  });
  if (years >= need.years && years > 0) return { status: 'met', credit: 1, excused: false, grounds: counted(shown) };

  if (need.years === 0) return withNoMinimum(need, resume);

  const claim = need.region ? null : (claimFor(need, resume) ?? totalFor(need, shown, resume));
  if (claim) return claim;
  if (areTooFew(corrected ?? career.mostYears(), need))
    return { status: 'contradicted', credit: 0, excused: false, grounds: counted(ALL_ROLES) };

  const nearYears = career.years(shown | near) - career.years(shown);
  const credit = Math.max(
    creditFor(years, need),
    CREDIT.inPart * Math.min(creditFor(years + NEAR_ROLE * nearYears, need), CREDIT.likely),
  );
  const excused = (shown !== 0 || career.isInDoubt) && career.yearsAtMost(shown) >= need.years;
  const dated: Finding = { status: 'partial', credit, excused, grounds: counted(shown || near) };
  if (credit === 0) return undated(need, shown, resume);
  // The roles that could not be dated may make up the rest.
  return career.isInDoubt && shown !== 0 ? { ...dated, credit: Math.max(credit, CREDIT.undated) } : dated;
}

function creditFor(years: number, need: YearsNeed): number {
  return years >= need.years ? 1 : years / need.years;
}

function areTooFew(years: number, need: YearsNeed): boolean {
  return years < need.years * TOO_FEW_YEARS.share && need.years - years >= TOO_FEW_YEARS.byAtLeast;
}

/** Sets of roles, a bit for each: those that show the subject, and those that show part of it or are in the job's line. */
function rolesFor({ subjects, inThisLine }: YearsNeed, resume: JudgedResume): { shown: number; near: number } {
  const alike = rolesLikeThisJob(resume);
  if (subjects.length === 0) return { shown: inThisLine ? alike : ALL_ROLES, near: ALL_ROLES };
  const goesWithJob = alike !== 0 && phrasesOf(subjects).some((phrase) => isPartOfJob(phrase, resume));
  let [shown, near] = [inThisLine ? alike : 0, goesWithJob ? alike : 0];
  for (const subject of subjects) {
    let inEveryChoice = ALL_ROLES;
    for (const { phrases } of subject) {
      let inEarnest = 0;
      for (const phrase of phrases) {
        const roles = rolesShowing(phrase, resume);
        inEarnest |= roles & ~rolesInPassing(phrase, roles & ~alike, resume);
        near |= roles;
      }
      inEveryChoice &= inEarnest;
    }
    shown |= inEveryChoice;
  }
  return { shown, near };
}

/** Having done the job is near to its own occupation's skills, but not to a named tool or to another line of work. */
function isPartOfJob(phrase: Phrase, { occupations }: JudgedResume): boolean {
  if (isProperName(phrase)) return false;
  return phrase.known === 0 || phrase.concepts.some(({ occupation }) => occupations.has(occupation ?? ''));
}

function rolesLikeThisJob({ posts }: JudgedResume): number {
  return posts.reduce((set, { fit }, at) => (fit >= TITLE_FIT.field ? set | (1 << at) : set), 0);
}

/** A role shows a phrase when its title and one passage do together. What only qualifies it may stand anywhere in the role. */
function rolesShowing(phrase: Phrase, { occurrences }: JudgedResume): number {
  const qualifiers = phrase.concepts.reduce((set, { qualifies }, at) => (qualifies ? set | (1 << at) : set), 0);
  const seen = occurrences.of(phrase).filter(({ marks, stance }) => roleOf(marks) >= 0 && stance === Stance.held);
  let [roles, role, opening] = [0, -1, 0];
  for (const { marks, concepts } of seen) {
    if (roleOf(marks) !== role) {
      role = roleOf(marks);
      opening =
        seen.reduce((set, other) => (roleOf(other.marks) === role ? set | other.concepts : set), 0) & qualifiers;
    }
    if (isHeading(marks)) opening |= concepts;
    const together = opening | concepts;
    const shown = phrase.shares.reduce((sum, share, at) => ((together >> at) & 1 ? sum + share : sum), 0);
    if (shown >= PHRASE_SHOWN.met && (together & phrase.names) === phrase.names) roles |= 1 << role;
  }
  return roles;
}

/** A teacher who also reconciled the bank account was not in accounting: one line of many is no line of work. */
function rolesInPassing(phrase: Phrase, among: number, { packed, occurrences }: JudgedResume): number {
  const telling = phrase.concepts.filter(({ nature }) => nature !== 'general');
  if (among === 0 || telling.length === 0 || !telling.every(({ isField }) => isField)) return 0;
  let roles = 0;
  for (let role = 0; among >> role !== 0; role++) {
    const seen = occurrences
      .of(phrase)
      .filter(({ marks, concepts }) => roleOf(marks) === role && concepts & phrase.telling);
    if (seen.length !== 1 || seen.some(({ marks }) => isHeading(marks))) continue;
    const lines = passagesOf(packed).filter((marks) => roleOf(marks) === role && !isHeading(marks));
    if (lines.length >= MANY_LINES) roles |= 1 << role;
  }
  return roles & among;
}

/** The passage to quote: the fullest in the counted roles. */
function matchIn(roles: number, { subjects }: YearsNeed, { occurrences }: JudgedResume): Match | null {
  let best: Match | null = null;
  for (const phrase of phrasesOf(subjects)) {
    for (const occurrence of occurrences.of(phrase)) {
      const role = roleOf(occurrence.marks);
      if (role < 0 || !((roles >> role) & 1) || occurrence.stance !== Stance.held || !bearsOn(phrase, occurrence))
        continue;
      if (occurrence.shown > (best?.occurrence.shown ?? 0))
        best = { status: 'met', credit: 1, excused: false, phrase, occurrence, remark: null };
    }
  }
  return best;
}

/** "Bookkeeper with 8 years of experience" is believed unless the resume's own dates leave no room for it. */
function claimFor(need: YearsNeed, { packed, career, occurrences, posts }: JudgedResume): Finding | null {
  const isAbout = (passage: number): boolean =>
    need.subjects.length === 0
      ? !need.inThisLine || posts.some(({ fit }) => fit >= TITLE_FIT.field)
      : need.subjects.some((subject) =>
          subject.every(({ phrases }) =>
            phrases.some((phrase) =>
              occurrences
                .of(phrase)
                .some((seen) => seen.passage === passage && seen.stance === Stance.held && isWhole(seen, phrase)),
            ),
          ),
        );
  const claim = claimsOf(packed).find(({ years, passage }) => years >= need.years && isAbout(passage));
  if (!claim || career.yearsAtMost(ALL_ROLES) < need.years) return null;
  return { status: 'met', credit: CREDIT.listed, excused: false, grounds: { kind: 'claim', ...claim } };
}

/** Where the dates fail, the stated total is shared among the roles alike. With no role read, it is of whatever work is told. */
function totalFor(need: YearsNeed, shown: number, resume: JudgedResume): Finding | null {
  const { roles } = resume.career;
  const total = resume.career.standIn();
  if (!total) return null;
  const isTold = (subject: Subject): boolean => judgeSubject(subject, 'practice', resume).status === 'met';
  const share =
    roles.length > 0
      ? roles.filter((_, at) => (shown >> at) & 1).length / roles.length
      : Number(need.subjects.length === 0 ? !need.inThisLine : need.subjects.some(isTold));
  if (total.years * share < need.years) return null;
  const isSure = roles.length > 0 || need.subjects.length === 0;
  return {
    status: isSure ? 'met' : 'partial',
    credit: CREDIT.likely,
    excused: true,
    grounds: { kind: 'total', ...total },
  };
}

/** "0-3 years of SQL" asks only for SQL, and "0-3 years of experience" for nothing that anybody lacks. */
function withNoMinimum({ subjects: [subject] }: YearsNeed, resume: JudgedResume): Finding {
  return subject ? judgeSubject(subject, 'practice', resume) : { ...SILENCE, credit: 1, excused: true };
}

/** The subject is there, but in no dated role. Dates that could not be read never block. */
function undated({ subjects: [subject] }: YearsNeed, shown: number, resume: JudgedResume): Finding {
  const { status, credit, grounds } = subject ? judgeSubject(subject, 'practice', resume) : SILENCE;
  if (status === 'not_stated' || status === 'contradicted')
    return { ...SILENCE, status, grounds, excused: !subject && resume.career.isInDoubt };
  const worth = shown !== 0 || resume.career.roles.length === 0 ? CREDIT.undated : CREDIT.underWay;
  return { status: 'partial', credit: credit * worth, excused: status === 'met', grounds };
}
