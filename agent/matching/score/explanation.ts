/** A score with its proof, read out in plain sentences. */

import type { Criterion } from '../../../common/screening.ts';
import type { Finding } from '../evidence/finding.ts';
import { proofOf } from '../evidence/proof.ts';
import type { Source } from '../evidence/quoting.ts';
import { readPassages } from '../index/passages.ts';
import type { Tokeniser } from '../language/tokeniser.ts';
import { areDatesInDoubt } from '../resume/tenure.ts';
import type { Brief, Evidence, Explanation, Resume, ScorePart } from './assessment.ts';
import type { Overview } from './job-matcher.ts';
import { type Points, sum, TENTHS } from './points.ts';
import type { Tally } from './sheet.ts';
import { TITLE_FIT, VERDICT_FROM } from './weights.ts';

interface Examined {
  brief: Brief;
  resume: Resume;
  overview: Overview;
  tally: Tally<Finding>;
  outOf: Points;
}

interface Row {
  criterion: Criterion;
  evidence: Evidence;
}

const NO_LICENCE = 'Shows no licence in force for this profession, so similar titles and work count for less.';
const SHORT_CAREER = 'Has worked for fewer years than are asked, so similar titles and work count for less.';
const MOST_SENTENCES = 5;
/** Fewer words than this cannot say much of a career. */
const SHORT_RESUME_WORDS = 80;

export function explanationOf(examined: Examined, tokeniser: Tokeniser): Explanation {
  const { brief, resume, overview, tally, outOf } = examined;
  const source: Source = {
    ...resume,
    passages: readPassages(resume.text, resume.profile, tokeniser),
    career: overview.career,
  };
  const rows = brief.criteria.flatMap((criterion, at) => {
    const finding = tally.outcomes[at];
    const points = { points: (tally.points.criteria[at] ?? 0) / TENTHS, outOf: (outOf.criteria[at] ?? 0) / TENTHS };
    return finding
      ? [{ criterion, evidence: { criterionId: criterion.id, ...evidenceOf(finding, source), ...points } }]
      : [];
  });
  const weightiest = rows.toSorted((a, b) => b.evidence.outOf - a.evidence.outOf);
  return {
    ...tally.assessment,
    evidence: rows.map(({ evidence }) => evidence),
    parts: partsOf(examined),
    strengths: [...closestPost(examined), ...weightiest.flatMap(strengthIn)].slice(0, MOST_SENTENCES),
    gaps: [
      ...(tally.lacksLicence ? [NO_LICENCE] : []),
      ...weightiest.flatMap(gapIn),
      ...(tally.isCareerShort ? [SHORT_CAREER] : []),
    ].slice(0, MOST_SENTENCES),
    adjacent: weightiest.flatMap(adjacentIn).slice(0, MOST_SENTENCES),
    confidence: confidenceIn(rows, source, overview),
  };
}

function evidenceOf(finding: Finding, source: Source): Omit<Evidence, 'criterionId' | 'points' | 'outOf'> {
  const { via, span, reasons } = proofOf(finding, source);
  const noted = finding.grounds.kind === 'user' ? finding.grounds.status.words : null;
  const quote = span ? source.text.slice(span.start, span.end) : noted;
  return { status: finding.status, via, quote, span, reason: reasons.join(' ') || null };
}

function partsOf({ tally: { points, assessment }, outOf }: Examined): ScorePart[] {
  const part = (name: ScorePart['part'], label: string, earned: number, most: number): ScorePart => ({
    part: name,
    label,
    points: earned / TENTHS,
    outOf: most / TENTHS,
  });
  const heldBack = Math.round(assessment.score * TENTHS) - sum([...points.criteria, points.title, points.similarity]);
  const whyHeld =
    assessment.blockers.length > 0
      ? `Held under ${VERDICT_FROM.maybe} by a blocker`
      : `Held under ${VERDICT_FROM.go}: under half of the must-haves are shown`;
  return [
    part('criteria', 'Criteria', sum(points.criteria), sum(outOf.criteria)),
    part('title', 'Title and level', points.title, outOf.title),
    part('similarity', 'Similar work', points.similarity, outOf.similarity),
    ...(heldBack < 0 ? [part('blocker', whyHeld, heldBack, 0)] : []),
  ];
}

function closestPost({ overview: { posts }, resume }: Examined): string[] {
  const best = Math.max(...posts.map(({ fit }) => fit));
  const role = resume.profile.roles[posts.findIndex(({ fit }) => fit === best)];
  return role && best >= TITLE_FIT.family ? [`Has worked as ${role.title}.`] : [];
}

function strengthIn({ criterion, evidence }: Row): string[] {
  if (evidence.status !== 'met') return [];
  return [evidence.via === 'user' ? `Meets “${criterion.text}”. ${evidence.reason}` : `Shows “${criterion.text}”.`];
}

function gapIn({ criterion, evidence: { status, via, reason } }: Row): string[] {
  if (via === 'user' && status !== 'met') return [`Falls short of “${criterion.text}”. ${reason}`];
  if (status === 'contradicted') return [`Goes against “${criterion.text}”.${reason ? ` ${reason}` : ''}`];
  if (criterion.priority === 'duty' || status === 'met' || via === 'related') return [];
  return [status === 'partial' ? `Shows only part of “${criterion.text}”.` : `Does not mention “${criterion.text}”.`];
}

function adjacentIn({ criterion, evidence: { via, quote } }: Row): string[] {
  return via === 'related' && quote
    ? [`For “${criterion.text}”, only related work: “${quote.replace(/\s+/g, ' ')}”`]
    : [];
}

/** How sure the reading is, which is another matter than how good the fit. */
function confidenceIn(rows: Row[], { passages, profile }: Source, { copiesAd }: Overview): Explanation['confidence'] {
  if (profile.language === null)
    return { level: 'low', reason: 'The resume is not in English, so most of it was not understood.' };
  if (sum(passages.map(({ tokens }) => tokens.length)) < SHORT_RESUME_WORDS) {
    return { level: 'low', reason: 'The resume is very short, so much may be left unsaid.' };
  }
  if (profile.roles.length === 0)
    return { level: 'low', reason: 'No roles could be read, so titles and years are unknown.' };
  if (copiesAd) return { level: 'low', reason: 'The resume repeats the ad, so its ticks prove little.' };
  if (areDatesInDoubt(profile)) {
    return { level: 'medium', reason: 'Some dates could not be read, so the years are a minimum.' };
  }
  const earnedBy = (test: (evidence: Evidence) => boolean): number =>
    sum(rows.flatMap(({ evidence }) => (test(evidence) ? evidence.points : [])));
  if (earnedBy(({ status }) => status === 'partial') > earnedBy(({ status }) => status === 'met')) {
    return { level: 'medium', reason: 'More of the requirements are shown in part than in full.' };
  }
  return {
    level: 'high',
    reason: 'The jobs and their dates are clear, and the resume itself says what is ticked.',
  };
}
