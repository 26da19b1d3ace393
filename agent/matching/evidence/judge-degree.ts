import { Degree } from '../../../common/screening.ts';
import { educationOf, nameKey, type Row, Stance, subjectsOf } from '../index/packed.ts';
import type { DegreeRequirement } from '../requirement/requirement.ts';
import { CREDIT, YEARS_FOR_A_DEGREE_STEP } from '../score/weights.ts';
import type { JobVocabulary } from './concepts.ts';
import {
  type DegreeFit,
  type Finding,
  isBetter,
  type Judge,
  type JudgedResume,
  type Outcome,
  SILENCE,
} from './finding.ts';
import { yearsJudge } from './judge-years.ts';
import { isGivenUp, isWhole } from './matches.ts';
import { phrasesOf, readSubject } from './subject.ts';

const DEGREE_OUTCOMES: Record<DegreeFit, Outcome> = {
  fits: { status: 'met', credit: 1, excused: false },
  related_subject: { status: 'met', credit: 0.9, excused: false },
  unknown_subject: { status: 'partial', credit: CREDIT.likely, excused: true },
  other_subject: { status: 'partial', credit: CREDIT.degreeInOtherSubject, excused: false },
  under_way: { status: 'partial', credit: CREDIT.underWay, excused: false },
  accepted: { status: 'met', credit: CREDIT.accepted, excused: false },
  lower: { status: 'partial', credit: CREDIT.degreeOneBelow, excused: false },
};
const HIGH_SCHOOL = Degree.options.indexOf('high_school');

export function degreeJudge(asked: DegreeRequirement, jobVocabulary: JobVocabulary): Judge {
  const wanted = Degree.options.indexOf(asked.degree);
  const [named, related] = [asked.subjects.map(nameKey), asked.relatedSubjects.map(nameKey)];
  const subjects = asked.unknownSubjects.map((words) => readSubject(words, jobVocabulary));
  const phrases = phrasesOf(subjects);
  const years = (wanted - HIGH_SCHOOL) * YEARS_FOR_A_DEGREE_STEP;
  const experience = yearsJudge({ kind: 'years', years, subjects: [], inThisLine: true, region: null }, jobVocabulary);

  function subjectFit(entry: number, { firstPassage, endPassage }: Row<'education'>, resume: JudgedResume): DegreeFit {
    const held = subjectsOf(resume.packed).flatMap((row) => (row.entry === entry ? row.key : []));
    const isWritten = phrases.some((phrase) =>
      resume.occurrences
        .of(phrase)
        .some(
          (seen) =>
            seen.passage >= firstPassage &&
            seen.passage < endPassage &&
            seen.stance === Stance.held &&
            isWhole(seen, phrase),
        ),
    );
    if (isWritten || named.length + phrases.length === 0 || named.some((key) => held.includes(key))) return 'fits';
    if (related.some((key) => held.includes(key))) return 'related_subject';
    return held.length === 0 ? 'unknown_subject' : 'other_subject';
  }

  function fitOf(education: Row<'education'>, subject: DegreeFit, resume: JudgedResume): DegreeFit | null {
    const { degree, completed, firstPassage, endPassage } = education;
    // Nobody is admitted to college without finishing school.
    const isPassed = completed === 1 || (wanted === HIGH_SCHOOL && degree > wanted);
    const isInSubject = subject === 'fits' || subject === 'related_subject';
    const isAccepted = asked.orUnderWay && isInSubject && !isGivenUp(resume, firstPassage, endPassage);
    if (degree >= wanted) return isPassed ? subject : isAccepted ? 'accepted' : 'under_way';
    return isPassed && degree === wanted - 1 && degree > HIGH_SCHOOL && isInSubject ? 'lower' : null;
  }

  function find(resume: JudgedResume): Finding {
    const corrected = resume.corrections?.highest_degree;
    const highest = corrected === undefined ? Degree.options.length : Degree.options.indexOf(corrected);
    let best = SILENCE;
    let hasSubject = named.length + phrases.length === 0;
    educationOf(resume.packed).forEach((education, entry) => {
      const subject = subjectFit(entry, education, resume);
      hasSubject ||= subject === 'fits';
      const fit = fitOf({ ...education, degree: Math.min(education.degree, highest) }, subject, resume);
      const finding: Finding | null = fit && {
        ...DEGREE_OUTCOMES[fit],
        grounds: { kind: 'degree', asked, entry, fit },
      };
      if (finding && isBetter(finding, best)) best = finding;
    });
    if (corrected !== undefined && highest >= wanted && best.status !== 'met') {
      return {
        ...DEGREE_OUTCOMES[hasSubject ? 'fits' : 'other_subject'],
        grounds: { kind: 'corrected', what: 'degree' },
      };
    }
    if (best.status === 'met' || !asked.orExperience) return best;
    const instead = experience.find(resume);
    return instead.status === 'met' ? { ...instead, credit: CREDIT.likely } : best;
  }

  return { subjects, find };
}
