/** Judges "no electrical engineers" by the person's own latest post and employer: never by a word elsewhere. */
import {
  Doubt,
  isInDoubt,
  Place,
  passagesOf,
  placeOf,
  roleOf,
  Stance,
  Statement,
  statementsOf,
} from '../index/packed.ts';
import type { Excluded, Exclusion, Words } from '../requirement/requirement.ts';
import { BEGINNER_YEARS, CREDIT, TITLE_FIT } from '../score/weights.ts';
import { Level, levelOf } from '../vocabulary/levels.ts';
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
  const seniors = lawful.map((whom) => (whom.kind === 'trade' ? postsAbove(whom.subject, jobVocabulary) : []));
  const phrases = subjects.map((subject) => phrasesOf([subject]));
  const seniorPhrases = seniors.map((posts) => phrasesOf(posts));
  const beginners = lawful.filter(({ kind }) => kind === 'beginner');

  const isAboveOne = (resume: JudgedResume): boolean =>
    lawful.some((one, at) => one.kind === 'trade' && isOneOf(one, seniorPhrases[at] ?? [], resume));

  function find(resume: JudgedResume): Finding {
    const fresher = beginners.length > 0 ? statedFresher(resume) : null;
    if (fresher) return fresher;
    // Beside "no salespeople", an unsure title that names no such trade is still work.
    const isUnsure = isInDoubt(resume.packed, Doubt.roles);
    const isClear = (one: Excluded, at: number): boolean =>
      one.kind === 'beginner' || (isUnsure && !isOneOf(one, phrases[at] ?? [], resume));
    if (beginners.length > 0 && hasWorked(resume) && lawful.every(isClear))
      return { status: 'met', credit: 1, excused: false, grounds: { kind: 'employed' } };
    // Without a post that was surely read, nothing is known either way.
    if (lawful.length === 0 || resume.career.roles.length === 0 || isUnsure) return { ...SILENCE, excused: true };
    const whom = lawful.find((one, at) => isOneOf(one, phrases[at] ?? [], resume)) ?? null;
    // A "Civil and MEP Site Engineer" holds the very post that is offered.
    const holdsThePost = (resume.posts[0]?.fit ?? 0) >= TITLE_FIT.same;
    const hasBothTitles = holdsThePost && whom?.kind === 'trade' && !whom.only;
    if (hasBothTitles || (!whom && !holdsThePost && isAboveOne(resume)))
      return { status: 'partial', credit: CREDIT.likely, excused: true, grounds: { kind: 'near_exclusion' } };
    const grounds = { kind: 'exclusion', whom } as const;
    return whom
      ? { status: 'contradicted', credit: 0, excused: false, grounds }
      : { status: 'met', credit: 1, excused: false, grounds };
  }

  return { subjects: [...subjects, ...seniors.flat()], find };
}

/** Whoever turns away IT managers seldom wants an IT director. The job may be above both, so it is only asked about. */
function postsAbove({ tokens }: Words, jobVocabulary: JobVocabulary): Subject[] {
  const { vocabulary } = jobVocabulary;
  const level = levelOf(tokens.map((token) => ({ ...token, word: token.word.replace(/s$/, '') })));
  const family = vocabulary.find(tokens)[0]?.term.family;
  if (!family || level === null || level < Level.manager) return [];
  return vocabulary.terms
    .filter((term) => term.family === family)
    .map(({ name }) => ({ text: name, tokens: vocabulary.tokeniser.tokenise(name) }))
    .filter((title) => (levelOf(title.tokens) ?? level) > level)
    .map((title) => readSubject(title, jobVocabulary));
}

/** Their own word counts, unless a year of dated work or the user's correction says otherwise. */
function statedFresher({ packed, career, corrections }: JudgedResume): Finding | null {
  const stated = statementsOf(packed).find(({ statement }) => statement === Statement.fresher);
  if (!stated || (corrections?.years_experience ?? career.years(ALL_ROLES)) >= BEGINNER_YEARS) return null;
  const span = { start: stated.start, end: stated.end };
  return { status: 'contradicted', credit: 0, excused: false, grounds: { kind: 'statement', span } };
}

/** Any titled role will do, unless it was surely read and the dates leave no room for a year of work. */
function hasWorked({ packed, career, corrections }: JudgedResume): boolean {
  if (corrections?.years_experience !== undefined) return corrections.years_experience >= BEGINNER_YEARS;
  const hasTitle = passagesOf(packed).some((marks) => placeOf(marks) === Place.title);
  return hasTitle && (isInDoubt(packed, Doubt.roles) || career.mostYears() >= BEGINNER_YEARS);
}

function isOneOf(whom: Excluded, phrases: Phrase[], resume: JudgedResume): boolean {
  const { career, corrections } = resume;
  if (whom.kind === 'beginner') return (corrections?.years_experience ?? career.mostYears()) < BEGINNER_YEARS;
  if (whom.kind === 'employer') return (rolesNamed(phrases, Place.employer, resume) & 1) !== 0;
  // The title that was read is not the person's.
  if (whom.kind === 'protected' || corrections?.latest_title !== undefined) return false;
  const roles = rolesNamed(phrases, Place.title, resume);
  return whom.only ? roles === ALL_ROLES >>> (32 - career.roles.length) : (roles & 1) !== 0;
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
