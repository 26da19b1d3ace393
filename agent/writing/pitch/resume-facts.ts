/** Answers the guard's questions about one resume. */
import type { Span } from '../../../common/document.ts';
import type { Status } from '../../../common/screening.ts';
import { Stance } from '../../matching/index/packed.ts';
import { readPassages } from '../../matching/index/passages.ts';
import { draftCriterion } from '../../matching/job/draft-criterion.ts';
import type { Token } from '../../matching/language/tokeniser.ts';
import { tenuresIn } from '../../matching/requirement/durations.ts';
import type { Role } from '../../matching/resume/profile.ts';
import { yearsOfExperience } from '../../matching/resume/tenure.ts';
import type { Scorer } from '../../matching/score/assessment.ts';
import { createScorer } from '../../matching/score/scorer.ts';
import { cutAt } from './claims.ts';
import { latestPost, nameIn } from './compose.ts';
import type { Pitch } from './pitch.ts';

export interface Post {
  role: Role;
  /** The keys of its heading and its duties. */
  words: ReadonlySet<number>;
}

export interface ResumeFacts {
  posts: Post[];
  /** Those whose employers these words name. */
  postsAt(words: Token[]): Post[];
  /** The keys of the entries of education. */
  schoolWords: ReadonlySet<number>;
  /** The years that have passed since the end of that one. */
  yearsSince(year: number): number;
  /** How the ranking would judge these words as a must-have. */
  statusOf(requirement: string): Status;
  /** Whether the dates of the roles bear it out, or the resume says as much in one breath. */
  hasYears(years: number, subject: string): boolean;
  /** The words of each passage, less what is denied or only wished for. */
  passages: Token[][];
  /** Whether the resume has any form of the word, in any sense. */
  hasWord(word: string): boolean;
  /** The years with the employers that these words name; null if they name none. */
  yearsAt(words: Token[]): number | null;
}

export const ANY_WORK = 'experience';

/** Well within what a criterion may be. */
const LONGEST_QUESTION = 300;

export function resumeFactsOf(pitch: Pitch): ResumeFacts {
  const { brief, resume, extras, vocabulary } = pitch;
  const { tokeniser } = vocabulary;
  const corrected = tokeniser.tokenise(`${nameIn(pitch) ?? ''}\n${latestPost(pitch) ?? ''}`);
  const keys = new Set([...tokeniser.tokenise(resume.text), ...corrected].map(({ key }) => key));
  const passages = readPassages(resume.text, resume.profile, tokeniser).map(({ tokens, stances }) =>
    tokens.filter((_, at) => stances[at] !== Stance.denied && stances[at] !== Stance.wished),
  );

  const known = { corrections: extras.corrections };

  const keysIn = (spans: Span[]): Set<number> =>
    new Set(spans.flatMap(({ start, end }) => tokeniser.keysOf(resume.text.slice(start, end))));
  const posts = resume.profile.roles.map((role) => ({ role, words: keysIn([role.heading, role.body]) }));

  function postsAt(words: Token[]): typeof posts {
    const named = new Set(words.filter(({ letterCase }) => letterCase !== 'lower').map(({ key }) => key));
    return posts.filter(({ role }) =>
      named.has(tokeniser.tokenise(role.employer ?? '').find(({ isStopWord }) => !isStopWord)?.key ?? -1),
    );
  }

  function scorerFor(requirement: string): Scorer {
    const criteria = [draftCriterion(requirement.slice(0, LONGEST_QUESTION), 'must', 'c1')];
    return createScorer({ ...brief, criteria }, vocabulary);
  }

  return {
    posts,
    postsAt,
    schoolWords: keysIn(resume.profile.sections.filter(({ kind }) => kind === 'education')),
    yearsSince: (year) => Number(brief.asOf.slice(0, 4)) - year - 1 + (Number(brief.asOf.slice(5, 7)) - 1) / 12,
    statusOf: (requirement) => scorerFor(requirement).assess(resume.packed, known).statuses[0] ?? 'not_stated',
    hasYears(years, subject) {
      const [evidence] = scorerFor(`${years} years of ${subject}`).explain(resume, known).evidence;
      if (evidence?.status !== 'met') return false;
      if (evidence.points === evidence.outOf) return true;
      // A summary's own figure earns less, and is about only what stands next to it.
      const [first] = tokeniser.keysOf(subject);
      return cutAt(tokeniser.tokenise(evidence.quote ?? ''), ({ before }) => before === 'comma').some(
        (item) => tenuresIn(item).length > 0 && (subject === ANY_WORK || item.some(({ key }) => key === first)),
      );
    },
    passages: [...passages, corrected],
    hasWord: (word) => tokeniser.keysOf(word).every((key) => keys.has(key)),
    yearsAt(words) {
      const roles = postsAt(words).map(({ role }) => role);
      return roles.length > 0 ? yearsOfExperience({ ...resume.profile, roles }, null, brief.asOf) : null;
    },
  };
}
