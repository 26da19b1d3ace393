import { Degree } from '../../../common/screening.ts';
import { educationOf, type Row, Stance } from '../index/packed.ts';
import { CREDIT, YEARS_FOR_A_DEGREE_STEP } from '../score/weights.ts';
import { type DegreeFit, type Finding, isBetter, type JudgedResume, type Outcome, SILENCE } from './finding.ts';
import { isWhole } from './judge-words.ts';
import { judgeYears } from './judge-years.ts';
import type { DegreeNeed } from './need.ts';
import type { Subject } from './subject.ts';

const DEGREE_OUTCOMES: Record<DegreeFit, Outcome> = {
  fits: { status: 'met', credit: 1, excused: false },
  related_subject: { status: 'met', credit: 0.9, excused: false },
  other_subject: { status: 'partial', credit: CREDIT.degreeInOtherSubject, excused: false },
  under_way: { status: 'partial', credit: CREDIT.underWay, excused: false },
  lower: { status: 'partial', credit: CREDIT.degreeOneBelow, excused: false },
};

export function judgeDegree(need: DegreeNeed, reading: JudgedResume): Finding {
  const wanted = Degree.options.indexOf(need.degree);
  const corrected = reading.corrections?.highest_degree;
  const highest = corrected === undefined ? Degree.options.length : Degree.options.indexOf(corrected);
  let best = SILENCE;
  educationOf(reading.packed).forEach((education, entry) => {
    const fit = fitOf({ ...education, degree: Math.min(education.degree, highest) }, need, reading);
    const finding: Finding | null = fit && { ...DEGREE_OUTCOMES[fit], grounds: { kind: 'degree', need, entry, fit } };
    if (finding && isBetter(finding, best)) best = finding;
  });

  if (corrected !== undefined && highest >= wanted && best.status !== 'met') {
    const hasSubject =
      need.subject.length === 0 || educationOf(reading.packed).some((entry) => shows(need.subject, entry, reading));
    return {
      ...DEGREE_OUTCOMES[hasSubject ? 'fits' : 'other_subject'],
      grounds: { kind: 'corrected', what: 'degree' },
    };
  }
  if (best.status === 'met' || !need.orExperience) return best;
  const years = (wanted - Degree.options.indexOf('high_school')) * YEARS_FOR_A_DEGREE_STEP;
  const instead = judgeYears({ kind: 'years', years, subjects: [], inThisLine: true }, reading);
  return instead.status === 'met' ? { ...instead, credit: CREDIT.likely } : best;
}

function fitOf(education: Row<'education'>, need: DegreeNeed, reading: JudgedResume): DegreeFit | null {
  const wanted = Degree.options.indexOf(need.degree);
  // Nobody is admitted to college without finishing school.
  const isPassed = education.completed === 1 || (need.degree === 'high_school' && education.degree > wanted);
  if (education.degree < wanted) {
    return isPassed && education.degree === wanted - 1 && education.degree > Degree.options.indexOf('high_school')
      ? 'lower'
      : null;
  }
  if (!isPassed) return 'under_way';
  if (need.subject.length === 0 || shows(need.subject, education, reading)) return 'fits';
  return shows(need.relatedSubject, education, reading) ? 'related_subject' : 'other_subject';
}

function shows(
  subject: Subject,
  { firstPassage, endPassage }: Row<'education'>,
  { occurrences }: JudgedResume,
): boolean {
  return subject.some(({ phrases }) =>
    phrases.some((phrase) =>
      occurrences
        .of(phrase)
        .some(
          (seen) =>
            seen.passage >= firstPassage &&
            seen.passage < endPassage &&
            seen.stance === Stance.held &&
            isWhole(seen, phrase),
        ),
    ),
  );
}
