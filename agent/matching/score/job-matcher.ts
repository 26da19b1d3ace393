/** Everything that a resume's own words decide. Meaning and the user's statuses come later, in sheet.ts. */

import type { Criterion, ProfileCorrections } from '../../../common/screening.ts';
import { acronymsIn } from '../evidence/acronyms.ts';
import { Career, yearsOfWork } from '../evidence/career.ts';
import type { JobVocabulary } from '../evidence/concepts.ts';
import type { Finding, Judge, JudgedResume } from '../evidence/finding.ts';
import { judgeFor } from '../evidence/judge.ts';
import { Occurrences } from '../evidence/occurrences.ts';
import { phrasesOf } from '../evidence/subject.ts';
import { monthNumber } from '../language/months.ts';
import { parseRequirement, requirementOf } from '../requirement/parse.ts';
import type { AuthorisationRequirement, Requirement } from '../requirement/requirement.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import type { Brief, PackedResume } from './assessment.ts';
import { type Likeness, Similarity } from './similarity.ts';
import { type Post, postsOf, TitleMatch } from './title.ts';

/** What a resume shows for a job, whatever its criteria. */
export interface Overview extends Likeness {
  career: Career;
  posts: Post[];
  headline: number;
  years: number | null;
}

/** A criterion, parsed and with its judge. */
export interface Prepared extends Judge {
  requirement: Requirement;
}

export class JobMatcher {
  readonly title: TitleMatch;
  /** What the ad's own sentence asks, outside its criteria. */
  readonly authorisation: AuthorisationRequirement | null;
  readonly similarity: Similarity;
  private readonly jobVocabulary: JobVocabulary;
  private readonly asOf: number;

  constructor(brief: Brief, vocabulary: Vocabulary) {
    const { tokeniser } = vocabulary;
    const work = workOf(brief);
    this.title = new TitleMatch(brief, vocabulary);
    const stated = parseRequirement(brief.ad.authorisation ?? '');
    this.authorisation = stated.kind === 'authorisation' ? stated : null;
    this.similarity = new Similarity(brief.title, work, tokeniser);
    this.jobVocabulary = { vocabulary, acronyms: acronymsIn(tokeniser.tokenise(`${brief.title}.\n${work}`)) };
    this.asOf = monthNumber(brief.asOf);
  }

  overview(packed: PackedResume, corrections: ProfileCorrections | undefined): Overview {
    const career = new Career(packed, this.asOf);
    const { roles, headline } = this.title.fits(packed, career.roles.length);
    const posts = postsOf(career, roles);
    if (corrections?.latest_title !== undefined) {
      posts[0] = { years: posts[0]?.years ?? 1, ...this.title.fitOfText(corrections.latest_title) };
    }
    const { cosine, copiesAd } = this.similarity.measure(packed);
    return { cosine, copiesAd, career, posts, headline, years: yearsOfWork(career, corrections) };
  }

  prepare(criterion: Criterion): Prepared {
    const requirement = requirementOf(criterion);
    return { requirement, ...judgeFor(requirement, this.jobVocabulary) };
  }
}

/** A job that was typed as bare criteria is described by them. */
export function workOf({ ad, criteria }: Brief): string {
  return ad.work.trim() === '' ? criteria.map(({ text }) => text).join('.\n') : ad.work;
}

/** Judges some criteria together, in one pass over each resume. */
export class CriteriaJudge {
  private readonly occurrences: Occurrences;

  constructor(
    private readonly judges: Judge[],
    private readonly occupations: ReadonlySet<string>,
  ) {
    this.occurrences = new Occurrences(phrasesOf(judges.flatMap(({ subjects }) => subjects)));
  }

  judge(packed: PackedResume, { career, posts }: Overview, corrections: ProfileCorrections | undefined): Finding[] {
    this.occurrences.read(packed);
    const resume: JudgedResume = {
      packed,
      occurrences: this.occurrences,
      career,
      posts,
      occupations: this.occupations,
      corrections,
    };
    return this.judges.map((judge) => judge.find(resume));
  }
}
