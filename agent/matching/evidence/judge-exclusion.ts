/** Judges "no electrical engineers" by the person's own latest post and employer: never by a word elsewhere. */
import { Doubt, isInDoubt, Place, placeOf, roleOf, Stance } from '../index/packed.ts';
import type { Excluded, Exclusion } from '../requirement/requirement.ts';
import { BEGINNER_YEARS, TITLE_FIT } from '../score/weights.ts';
import { ALL_ROLES } from './career.ts';
import type { JobVocabulary } from './concepts.ts';
import { type Finding, type Judge, type JudgedResume, SILENCE } from './finding.ts';
import { asSetting, type Phrase, phrasesOf, readSubject, type Subject } from './subject.ts';

export function exclusionJudge({ excluded }: Exclusion, jobVocabulary: JobVocabulary): Judge {
  const lawful = excluded.filter(({ kind }) => kind !== 'protected');
  const subjects = lawful.map((whom): Subject => {
    if (whom.kind === 'employer') return asSetting(readSubject(whom.subject, jobVocabulary));
    return whom.kind === 'trade' ? readSubject(whom.subject, jobVocabulary) : [];
  });
  const phrases = subjects.map((subject) => phrasesOf([subject]));

  function find(resume: JudgedResume): Finding {
    // Without a post that was surely read, nothing is known either way.
    if (lawful.length === 0 || resume.career.roles.length === 0 || isInDoubt(resume.packed, Doubt.roles))
      return { ...SILENCE, excused: true };
    const whom = lawful.find((one, at) => isOneOf(one, phrases[at] ?? [], resume)) ?? null;
    const grounds = { kind: 'exclusion', whom } as const;
    return whom
      ? { status: 'contradicted', credit: 0, excused: false, grounds }
      : { status: 'met', credit: 1, excused: false, grounds };
  }

  return { subjects, find };
}

function isOneOf(whom: Excluded, phrases: Phrase[], resume: JudgedResume): boolean {
  const { career, corrections, posts } = resume;
  if (whom.kind === 'beginner') return (corrections?.years_experience ?? career.mostYears()) < BEGINNER_YEARS;
  if (whom.kind === 'employer') return (rolesNamed(phrases, Place.employer, resume) & 1) !== 0;
  // The title that was read is not the person's.
  if (whom.kind === 'protected' || corrections?.latest_title !== undefined) return false;
  const roles = rolesNamed(phrases, Place.title, resume);
  if (whom.only) return roles === ALL_ROLES >>> (32 - career.roles.length);
  // A "Civil and MEP Site Engineer" holds the very post that is offered.
  return (roles & 1) !== 0 && (posts[0]?.fit ?? 0) < TITLE_FIT.same;
}

/** The roles whose title, or whose employer, shows all of a phrase. */
function rolesNamed(phrases: Phrase[], place: Place, { occurrences }: JudgedResume): number {
  let roles = 0;
  for (const phrase of phrases) {
    const whole = (1 << phrase.concepts.length) - 1;
    for (const { marks, stance, concepts } of occurrences.of(phrase)) {
      const isNamed = placeOf(marks) === place && stance === Stance.held && concepts === whole;
      if (isNamed) roles |= 1 << roleOf(marks);
    }
  }
  return roles;
}
