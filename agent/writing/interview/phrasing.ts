/** Words a question so that it reads well whatever grammar the criterion or topic was written in. */
import type { Criterion } from '../../../common/screening.ts';
import { tenureIn } from '../../matching/job/tenure.ts';
import { requirementOf } from '../../matching/requirement/parse.ts';
import { simplePartsOf } from '../../matching/requirement/requirement.ts';
import type { Evidence } from '../../matching/score/assessment.ts';

/** "Solid hands-on experience with Sage" → "with Sage" */
const EXPERIENCE = /^(?:[\w-]+ ){0,2}experience ((?:with|in|as|of|on|[a-z]+ing) .+)$/i;
/** "Proficient in Excel" → "Excel" */
const KNOWLEDGE =
  /^(?:[\w-]+ ){0,2}(?:knowledge|understanding|proficien\w+|familiar\w*|skilled|expertise) (?:of|in|with) (.+)$/i;
/** "Must be able to weld" → "weld" */
const ABILITY = /^(?:[\w-]+ ){0,2}(?:ability|able) to (.+)$/i;
/** "Willing to work weekends" → "work weekends" */
const WILLINGNESS = /^(?:[\w-]+ ){0,2}(?:willing|willingness|available|availability) to (.+)$/i;
const HOURS =
  /\b(?:weekends?|nights?|evenings?|shifts?|overtime|on[- ]call|rota|hours|travel|relocat\w+|commut\w+|on-? ?site|mon|\w+days?)\b/i;

const LONGEST_QUOTE = 160;

function quoted(text: string): string {
  const line = text
    .replace(/\s+/g, ' ')
    .replace(/^[•*\s-]+/, '')
    .replace(/[.;,] ?$/, '')
    .trim();
  const end = line.lastIndexOf(' ', LONGEST_QUOTE);
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, end > 0 ? end : LONGEST_QUOTE)}…` : line}”`;
}

/** One of several wordings in turn, so that a list of questions does not drone. */
function inTurn(turn: number, wordings: [string, ...string[]]): string {
  return wordings[turn % wordings.length] ?? wordings[0];
}

function skillGap(text: string, turn: number): string {
  const [experience, subject, action] = [EXPERIENCE, KNOWLEDGE, ABILITY].map((pattern) => pattern.exec(text)?.[1]);
  if (experience)
    return inTurn(turn, [
      `What experience do you have ${experience}?`,
      `Tell me about any experience you have ${experience}.`,
    ]);
  if (subject)
    return inTurn(turn, [
      `How familiar are you with ${subject}? Please give an example from your work.`,
      `Tell me about any work in which you needed to know ${subject}.`,
    ]);
  if (action) return `Tell me about a time when you had to ${action}.`;
  return `The job asks for ${quoted(text)}. ${inTurn(turn, ['What have you done that shows this?', 'Where has this come up in your work?'])}`;
}

function gapQuestion(criterion: Criterion, turn: number): string {
  const { text } = criterion;
  const asked = `The job asks for ${quoted(text)}.`;
  const parts = simplePartsOf(requirementOf(criterion));
  const part = parts.find(({ kind }) => kind !== 'skill') ?? parts[0];
  switch (part?.kind) {
    case undefined:
    case 'skill':
      return part?.depth === 'mastery'
        ? `${asked} What is the hardest thing that you have done with it?`
        : skillGap(text, turn);
    case 'post':
    case 'sector':
      return skillGap(text, turn);
    case 'region':
      return `${asked} Which of your jobs were there, and for how long?`;
    case 'notice':
      return 'What notice must you give, and when could you start?';
    case 'not':
      return 'What is your present post, and what does most of your week go on?';
    case 'duty':
      return `One part of the job is ${quoted(text)}. What is the closest thing to it that you have done?`;
    case 'years':
      return `${asked} Which of your roles count towards that, and what did you do in them?`;
    case 'credential':
      return `${asked} Do you hold this now, and if not, when could you have it?`;
    case 'degree':
      return `${asked} Which of your qualifications comes closest?`;
    case 'language':
      return `${asked} How well could you handle a working day in that language?`;
    case 'location':
      return `The job says ${quoted(text)}. Would that be possible for you?`;
    case 'authorisation':
      // The ad's own wording may name a citizenship, which is not for an interviewer to ask.
      return 'Do you have the right to work where this job is based, and would you need sponsorship now or later?';
  }
}

/** `quote` is the resume's nearest sentence, where it may be read out. */
export function askAboutGap(
  criterion: Criterion,
  status: Evidence['status'],
  quote: string | null,
  turn: number,
): string {
  const { kind, text } = criterion;
  if (quote === null || !['skill', 'duty', 'credential'].includes(kind)) return gapQuestion(criterion, turn);
  const both = `The job ${kind === 'duty' ? 'includes' : 'asks for'} ${quoted(text)}, and your resume says ${quoted(quote)}.`;
  if (kind === 'credential' || status === 'contradicted') return `${both} Where does that stand today?`;
  return `${both} ${inTurn(turn, ['How much of that carries over?', 'What would be new to you?'])}`;
}

/** Null where a claim is checked on paper rather than talked through. */
export function askAboutClaim(criterion: Criterion, quote: string, turn: number): string | null {
  const { kind, text } = criterion;
  if (requirementOf(criterion).kind === 'region') return gapQuestion(criterion, turn);
  const says = `Your resume says ${quoted(quote)}.`;
  if (kind === 'credential') return `${says} Is that current, and when is it next due for renewal?`;
  if (kind === 'years') return `${says} How did your responsibilities grow over that time?`;
  if (kind !== 'skill' && kind !== 'duty') return null;
  // A list of skills or a job title tells of no piece of work to ask about.
  const isStory =
    quote.split(/\s+/).length > 5 &&
    quote.split(/[,|•;]/).length < 4 &&
    !tenureIn(quote) &&
    !/\b(?:19|20)\d\d\b/.test(quote);
  if (!isStory) return `${says} Which piece of your work best shows ${quoted(text)}?`;
  return `${says} ${inTurn(turn, ['What was your own part in that, and how did it turn out?', 'How did you go about it?', 'What was the hardest part, and how did you handle it?'])}`;
}

const TRAIT_QUESTIONS: [RegExp, string][] = [
  [
    /communicat|verbal|listen/i,
    'Tell me about a time when you had to explain something difficult. How did you know it was understood?',
  ],
  [/detail|accura|meticulous/i, 'Tell me about a mistake that you caught before it did harm. How did you spot it?'],
  [
    /prioriti|deadline|multi-?task|time management|organi[sz]/i,
    'Tell me about a day when you had more to do than time allowed. What did you put first?',
  ],
  [
    /pressure|fast.paced|stress|calm/i,
    'Tell me about the busiest stretch you have worked through. How did you keep the standard up?',
  ],
  [
    /problem|analytical|critical think/i,
    'Tell me about a hard problem that you solved at work. How did you find the cause?',
  ],
  [
    /independen|self.?(?:start|motivat)|initiative|supervision/i,
    'Tell me about something that you took on without being asked. What came of it?',
  ],
  [/leadership/i, 'Tell me about a time when you led people through something difficult. What did you do?'],
  [/team|collaborat|interpersonal/i, 'Tell me about a disagreement with a colleague. How did you settle it?'],
  [
    /confidential|integrity|discretion|ethics/i,
    'Tell me about a time when you were trusted with something sensitive. How did you handle it?',
  ],
  [/learn|adapt|flexib/i, 'Tell me about something that you had to learn quickly for work. How did you go about it?'],
];

export function askAboutTopic(topic: string): string {
  const action = (WILLINGNESS.exec(topic) ?? ABILITY.exec(topic))?.[1];
  if (HOURS.test(topic))
    return action ? `Are you able to ${action}?` : `The job says ${quoted(topic)}. Would that work for you?`;
  const known = TRAIT_QUESTIONS.find(([pattern]) => pattern.test(topic))?.[1];
  return known ?? `The job asks for ${quoted(topic)}. Can you give an example of that from your own work?`;
}

/** For a job that gives too little to ask about. */
export const GENERAL_QUESTIONS = [
  'What draws you to this job?',
  'Which piece of your work are you proudest of, and why?',
  'Tell me about something at work that went wrong. What did you change afterwards?',
  'Which part of this job would be newest to you, and how would you get up to speed?',
  'What is the most useful feedback that you have had, and what did you do with it?',
  'What would you want to have achieved after three months here?',
];
