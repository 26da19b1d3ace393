import type { Criterion, Priority } from '../../../common/screening.ts';
import personalMatters from '../../../data/job/personal-matters.txt?raw';
import { protectedWording } from '../../matching/job/protected-wording.ts';
import { listPattern } from '../../matching/language/word-list.ts';
import type { Evidence } from '../../matching/score/assessment.ts';
import { askAboutClaim, askAboutGap, askAboutTopic, GENERAL_QUESTIONS } from './phrasing.ts';

export interface InterviewQuestion {
  criterionId: string | null;
  reason: 'gap' | 'claim' | 'topic';
  question: string;
}

interface Interview {
  criteria: Criterion[];
  /** One person's, for these criteria. */
  evidence: Evidence[];
  topics: string[];
}

interface Gap {
  criterion: Criterion;
  evidence: Evidence;
}

const FEWEST_QUESTIONS = 6;
const MOST_QUESTIONS = 10;
const MOST_GAPS = 5;
/** Gaps and claims together, which leaves room for topics. */
const MOST_FROM_RESUME = 8;
const MOST_TOPICS = 3;

const PRIORITY_ORDER: Priority[] = ['must', 'nice', 'duty'];
const PERSONAL_MATTER = listPattern(personalMatters);

function mayBeRaised(text: string): boolean {
  return !protectedWording(text) && !PERSONAL_MATTER.test(text);
}

/** The resume's own words, unless reading them out would raise a personal matter. */
function quoteOf({ quote, via }: Evidence): string | null {
  return quote?.trim() && via !== 'user' && mayBeRaised(quote) ? quote : null;
}

function gapQuestions(findings: Gap[]): InterviewQuestion[] {
  return findings
    .filter(({ evidence }) => evidence.status !== 'met')
    .map(({ criterion, evidence }, turn) => ({
      criterionId: criterion.id,
      reason: 'gap',
      question: askAboutGap(criterion, evidence.status, quoteOf(evidence), turn),
    }));
}

function claimQuestions(findings: Gap[]): InterviewQuestion[] {
  const questions = new Map<string, InterviewQuestion>();
  for (const { criterion, evidence } of findings) {
    const quote = evidence.status === 'met' ? quoteOf(evidence) : null;
    if (quote === null || questions.has(quote)) continue;
    const question = askAboutClaim(criterion, quote, questions.size);
    if (question) questions.set(quote, { criterionId: criterion.id, reason: 'claim', question });
  }
  return [...questions.values()];
}

function distinct(questions: InterviewQuestion[]): InterviewQuestion[] {
  return questions.filter(
    ({ question }, place) => questions.findIndex((other) => other.question === question) === place,
  );
}

function asTopic(question: string): InterviewQuestion {
  return { criterionId: null, reason: 'topic', question };
}

/** What to ask one person: their gaps, musts first, then what their resume claims, then the job's topics. */
export function interviewQuestions({ criteria, evidence, topics }: Interview): InterviewQuestion[] {
  const evidenceFor = new Map(evidence.map((found) => [found.criterionId, found]));
  const findings = criteria
    .filter(({ text }) => !protectedWording(text))
    .toSorted(
      (a, b) =>
        PRIORITY_ORDER.indexOf(a.priority) - PRIORITY_ORDER.indexOf(b.priority) ||
        Number(b.knockout) - Number(a.knockout) ||
        b.weight - a.weight,
    )
    .flatMap((criterion) => {
      const found = evidenceFor.get(criterion.id);
      return found ? [{ criterion, evidence: found }] : [];
    });
  const claims = claimQuestions(findings);
  const gaps = distinct(gapQuestions(findings)).slice(0, Math.max(MOST_GAPS, MOST_FROM_RESUME - claims.length));
  const fromTopics = distinct(topics.filter(mayBeRaised).map(askAboutTopic).map(asTopic)).slice(0, MOST_TOPICS);
  const questions = [...[...gaps, ...claims].slice(0, MOST_FROM_RESUME), ...fromTopics].slice(0, MOST_QUESTIONS);
  return [...questions, ...GENERAL_QUESTIONS.map(asTopic)].slice(0, Math.max(FEWEST_QUESTIONS, questions.length));
}
