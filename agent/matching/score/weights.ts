/** Every weight and threshold of the score, each with its reason. docs/score.md explains them to a recruiter. */
import type { CriterionKind, Priority } from '../../../common/screening.ts';

/** The lowest score of each verdict. */
export const VERDICT_FROM = { go: 70, maybe: 50 };

/** A score that is held under a verdict keeps its order among others: what lies above this band is pressed into it. */
export const HELD_BAND = { maybe: 15, go: 6 };

/** However like the job somebody's work is, it is no "go" with less than this share of the must-haves. A partial one is half. */
export const GO_MUSTS = 0.5;

/**
 * Criteria lead, being what the ad asks for. But a resume says only part of what its person can do, and a long one of
 * another trade has some of any ad's words. The posts held tell the trade best.
 */
export const PART_POINTS = { criteria: 45, title: 35, similarity: 20 };

/** A duty says what the job is; a requirement says whom it needs. */
export const PRIORITY_WEIGHTS: Record<Priority, number> = { must: 3, nice: 1, duty: 1 };

/** However many duties an ad lists, together they weigh no more than this many must-haves. */
export const DUTIES_WORTH = 3;

/**
 * Licences are what recruiters sift by, and a degree says less than work does. Years need no more, since too few of them
 * also cost `SHORT_CAREER`. Few resumes mention a commute or a visa, so silence there says little.
 */
export const KIND_WEIGHTS: Record<CriterionKind, number> = {
  years: 1,
  credential: 1.5,
  degree: 0.8,
  skill: 1,
  duty: 1,
  language: 1,
  location: 0.25,
  authorisation: 0.25,
  notice: 0.25,
  exclusion: 0.25,
};

/** A skill of the job's own occupation tells applicants apart; one that every occupation has, such as Word, hardly does. */
export const SKILL_WEIGHTS = { ownOccupation: 2, everyOccupation: 0.7 };

/**
 * Without the licence that a profession needs, like work is not the same work: an assistant's, say, beside a nurse's.
 * This much is left of the points for title and similarity; more where a post suggests that it only went unmentioned.
 */
export const WITHOUT_LICENCE = { inProfession: 0.75, outside: 0.25 };

/** Within a phrase, the more particular a word, the more it counts. */
export const CONCEPT_WEIGHTS = { tool: 3, credential: 3, title: 2, skill: 2, word: 1, general: 0.4 };

/** In "building dashboards in Tableau", it is Tableau that is asked for. */
export const WORD_BESIDE_A_NAME = 0.2;

/** In "forecasting for several sites", what follows the preposition counts for this much. */
export const QUALIFIER = 0.6;

/** The words of a phrase belong together when no more than this many lie between each and the next. */
export const WORDS_APART = 4;

/** Under this share of a criterion's points, the likeness is a stray word and is not called partial. */
export const LEAST_PARTIAL = 0.15;

/** How much of a phrase one passage must show. Two particular words out of two and a general one is `met`. */
export const PHRASE_SHOWN = { met: 0.8, partial: 0.45, partialWithTerm: 0.25 };

/** How much of a list of wanted things must be met; three of four will do, two of three will not. */
export const LIST_MET = 0.75;

/** Of a longer list, the entailment model passes a sentence that has most items, whichever it leaves out. */
export const MOST_ITEMS_BY_MEANING = 2;

/** The share of a criterion's points that each kind of evidence earns. Use in a role earns them all. */
export const CREDIT = {
  /** A word in a list of skills costs nothing to write. */
  listed: 0.75,
  /** Studied, or a hobby. */
  unpractised: 0.5,
  /** Times the share of the phrase that is shown. */
  inPart: 0.8,
  underWay: 0.3,
  /** Under way, where the ad says that this will do. Whoever has finished is still a little ahead. */
  accepted: 0.9,
  /** The resume is silent on the one thing left, such as a renewal or a language's level. */
  likely: 0.75,
  /** Of years, where the work is shown and its dates could not be read. */
  undated: 0.6,
  degreeInOtherSubject: 0.5,
  degreeOneBelow: 0.3,
};

/** Years count as far too few under this share of those asked, and only when short by `byAtLeast`. */
export const TOO_FEW_YEARS = { share: 0.5, byAtLeast: 2 };

/** A stated level this many steps under the one asked goes against it: B1 for C1. One step under is partial. */
export const LANGUAGE_STEPS_TOO_FEW = 2;

/** A month is four weeks to one writer and 31 days to another, and "at once" allows for a weekend. */
export const NOTICE_SLACK_DAYS = 3;

/** Under this many years of work, somebody is a fresher. */
export const BEGINNER_YEARS = 1;

/** Years of like work that stand in for a degree, for each step above high school, where the ad allows it. */
export const YEARS_FOR_A_DEGREE_STEP = 2;

/** The cosines at which the embedding model's nearness earns nothing, and all that it can. */
export const COSINES = {
  title: { none: 0.15, full: 0.9 },
  overall: { none: 0.15, full: 0.75 },
};

/**
 * The log-odds that a resume shows a skill, from what the words and the models find. `npm run fit` gives them.
 * Knowledge is more easily shown than practice; a job, a post or mastery less easily.
 */
export const BELIEF = {
  base: -2.07,
  asksKnowledge: 1.85,
  asksMore: -1.65,
  metByWords: 1.46,
  coverage: 1.17,
  cosine: 4.11,
  entailment: 0.24,
};

/** The belief from which other words meet a criterion, and under which its own words no longer do. */
export const BELIEF_FROM = { met: 1, kept: 0.5 };

/** The same signs, for whether the resume touches on the skill at all. `npm run fit` gives them. */
export const NEARNESS = {
  base: -2.58,
  asksKnowledge: 0,
  asksMore: 0,
  metByWords: 0,
  coverage: 4.02,
  cosine: 9.33,
  entailment: 0,
};

/** From `none` a sentence is quoted as related work. */
export const NEARNESS_FROM = { none: 0.6, full: 6 };

/**
 * The entailment model's log-odds count up to `limit` either way. No sentence further off than `fromCosine` is put to it,
 * or quoted. Unasked, it counts as its usual answer.
 */
export const ENTAILMENT = { limit: 4, fromCosine: 0.3, unasked: -2 };

/** The share of a criterion's points for the faintest and the nearest of related work, and for the same work in other words. */
export const RELATED_CREDIT = { least: 0.2, most: 0.6, proved: 0.8 };

/** How much of the title's and the similarity's points the model decides, when there is one. */
export const MEANING_SHARE = { title: 0.4, similarity: 0.4 };

/** The same for the cosine of the two texts' words: unrelated work lies below, the best applicants near the top. */
export const WORD_COSINES = { none: 0.03, full: 0.36 };

/** What a word counts towards similarity, by what it says and where it stands. */
export const WORD_WEIGHTS = { general: 0.4, listed: 0.3, inJobTitle: 6, inLatestTitle: 4 };

/** A role's words count this much of those of the role after it, down to a floor. Dates play no part, so gaps cost nothing. */
export const EARLIER_ROLE = { share: 0.7, least: 0.25 };

/**
 * How well a post fits the job's title, by what the vocabulary knows of the two. A title may be unusual or unread, so
 * `byWork` of the share that similar work earns is the least that titles do. A known title whose words stand
 * `apart`, or in another order, keeps that share of its fit.
 */
export const TITLE_FIT = { same: 1, family: 0.75, field: 0.6, neighbour: 0.3, headline: 0.5, byWork: 0.6, apart: 0.9 };

/** The title's points go to the best post ever held, to the latest, and to how much of the career was spent in such posts. */
export const POST_SHARES = { best: 0.5, latest: 0.2, career: 0.3 };

/** A post counts half once this many years of other work have followed it. Time out of work is not counted. */
export const HALF_LIFE_YEARS = 6;

/**
 * The right title says less of somebody who has hardly worked. A career much shorter than the years that the job asks for
 * keeps as little as this of the points for title and similar work. Years beyond those asked earn nothing.
 */
export const SHORT_CAREER = { least: 0.5 };

/** The share of the title's points lost for each level below the job's, and each level above after the first. */
export const LEVEL_COST = { below: 0.15, above: 0.08 };

/** Too junior: never above junior level, and with fewer years than this, for a senior post. */
export const JUNIOR_YEARS = 2;

/** So many words in the ad's own order are not chance. */
export const COPIED = { run: 8, words: 20 };

/**
 * A change to the criteria is suggested when it holds for the `fewest` people who were wanted, and would come about by
 * `chance` no more often than this: less often for what neither the ad nor a comment names, since so much is tried.
 */
export const CALIBRATION = { fewest: 3, chance: { named: 0.12, other: 0.06 }, most: 3 };

/** Where a value lies between the two ends of a range, from 0 to 1. */
export function within(value: number, { none, full }: { none: number; full: number }): number {
  return Math.min(1, Math.max(0, (value - none) / (full - none)));
}
