/** All that a client is told of one person. Every word of it passes through their mask here, and nothing else is printed. */
import type { Criterion, Status } from '../../../common/screening.ts';
import { oneLine, shortened } from '../../../common/text.ts';
import { FACTS, type FactKey } from '../../library/glance/fact-keys.ts';
import { understoodOf } from '../../library/glance/glance.ts';
import type { Library } from '../../library/library.ts';
import type { Document } from '../../library/store/document.ts';
import { contactMaskOf } from '../../matching/masking/contact-mask.ts';
import { maskEvidence } from '../../matching/masking/evidence.ts';
import { type Mask, maskOf } from '../../matching/masking/resume-mask.ts';
import type { Evidence } from '../../matching/score/assessment.ts';
import type { Vocabulary } from '../../matching/vocabulary/vocabulary.ts';
import { glanceAt } from '../../recruiting/ranking/fact-sheet.ts';
import type { Ranking } from '../../recruiting/ranking/ranking.ts';
import { type Review, rankedAt, reviewOf } from '../../recruiting/ranking/review.ts';
import { count, mustHavesMet } from '../../recruiting/reports/wording.ts';
import { latestPost } from '../pitch/compose.ts';
import type { Pitch } from '../pitch/pitch.ts';
import { restOf, withGaps } from './gaps.ts';
import type { Part } from './parts.ts';
import { resumeParts } from './resume.ts';
import { draftSummary } from './summary.ts';

export interface Finding {
  criterion: Criterion;
  status: Status;
  /** The resume's words, or the sum of its dates. */
  proof: string;
  /** What they said of it on a call. */
  answer: string;
}

export interface Named {
  id: string;
  label: string;
  post: string;
}

/** What is known of a person, unmasked but for how they are named, with the mask that the rest must pass through. */
export interface Subject extends Named {
  review: Review;
  resume: Document;
  pitch: Pitch;
  facts: [heading: string, words: string][];
  /** The user's own summary. */
  saved: string | null;
  mask: Mask;
  blind: boolean;
}

export interface Introduction extends Named {
  mustHaves: string;
  summary: string;
  /** By heading, those that are known. */
  facts: Record<string, string>;
  findings: Finding[];
  resume: Part[];
}

export interface Sources {
  library: Library;
  ranking: Ranking;
  vocabulary: Vocabulary;
}

const EXPERIENCE = 'Experience';
/** Where the agency found somebody, and how old their file is, are its own business. */
const FACTS_FOR_A_CLIENT: FactKey[] = ['home', 'notice', 'pay', 'right_to_work'];
export const FACT_HEADINGS = [EXPERIENCE, ...FACTS_FOR_A_CLIENT.map((key) => FACTS[key].heading)];
const LONGEST_PROOF = 320;

/** A file's name is never a label here: it may be an e-mail address. */
export function labelFor(id: string, name: string | null): string {
  return oneLine(name || `Candidate ${id}`);
}

/** With the statuses of the ranking, so that a summary and the evidence under it agree. */
export function pitchIn({ library, ranking, vocabulary }: Sources, { rank, hash }: Review): Pitch {
  const { brief, extras } = rankedAt(ranking, rank - 1);
  const { text: adText, company } = ranking.job;
  return { brief, adText, company, resume: library.load(hash), extras, vocabulary };
}

/** The other reasons speak to the recruiter, and so does the note on a correction. */
function proofFor({ via, span, quote, reason }: Evidence): string {
  if (via === 'user') return '';
  if (via === 'dates' || !span) return restOf(reason ?? '');
  const words = restOf(quote ?? '');
  return words && `“${shortened(words, LONGEST_PROOF)}”`;
}

export function subjectOf(sources: Sources, candidateId: string, blind: boolean): Subject {
  const { library, ranking } = sources;
  const review = reviewOf(library, ranking, candidateId);
  const { id, name, file } = review;
  const [resume, pitch] = [library.load(review.hash), pitchIn(sources, review)];
  const mask = blind ? maskOf({ names: [name], file, resume }, ranking.brief) : contactMaskOf(resume);
  const line = (words: string | null): string => withGaps(oneLine(mask.line(words ?? '')));
  const [label, post] = [labelFor(id, blind ? null : line(name)), line(blind ? review.title : latestPost(pitch))];
  const saved = ranking.applications.get(id)?.summary ?? null;
  const ranked = rankedAt(ranking, review.rank - 1);
  const glance = glanceAt(ranking, ranked, blind);
  const facts: Subject['facts'] = FACTS_FOR_A_CLIENT.map((key) => [
    FACTS[key].heading,
    understoodOf(glance, ranked.extras.corrections, key),
  ]);
  return { id, label, post, review, resume, pitch, mask, blind, saved, facts };
}

export function summaryOf({ saved, pitch, review, mask, blind }: Subject): string {
  return withGaps(mask.line(saved ?? draftSummary(pitch, review, blind)));
}

export function introductionOf(subject: Subject): Introduction {
  const { id, label, post, review, resume, pitch, mask } = subject;
  const { years, criteria, given } = review;
  const facts = [
    [EXPERIENCE, years !== null && years >= 1 && count(Math.floor(years), 'year')],
    ...subject.facts.map(([heading, words]) => [heading, withGaps(oneLine(mask.line(words)))]),
  ];
  const findings = maskEvidence(review.evidence, mask, pitch.brief).flatMap((evidence, at) => {
    const [criterion, { status, criterionId, quote }] = [criteria[at], evidence];
    const answer = given[criterionId]?.source === 'said_on_call' ? withGaps(oneLine(quote ?? '')) : '';
    return criterion ? { criterion, status, proof: proofFor(evidence), answer } : [];
  });
  return {
    id,
    label,
    post,
    mustHaves: mustHavesMet(criteria, review),
    summary: summaryOf(subject),
    facts: Object.fromEntries(facts.filter(([, value]) => value && /[\p{L}\p{N}]/u.test(value))),
    findings,
    resume: resumeParts(resume, mask.text),
  };
}
