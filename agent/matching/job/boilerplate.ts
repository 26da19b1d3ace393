import boilerplate from '../../../data/job/boilerplate.txt?raw';
import { listPattern } from '../language/word-list.ts';
import { opensAsDuty, SHOWABLE } from './words.ts';

const OFFER = listPattern(boilerplate, 'offer');
const NEVER_WORK = listPattern(boilerplate, 'always');
/** "$24 an hour", "Medical, dental, vision" */
const PAY_OR_COVER = /^(?:up to |from )?[$£€]\d|\bdental\b.{1,8}\bvision\b/i;
/** An address, a hashtag, or script left by a web page. */
const NOT_PROSE = /\bwww\b|\w@\w|^#\w|[{}]|\$\(|\.\w+\(['"]/i;
/** "No experience necessary", "Doesn't need a degree", "Not JavaScript" */
const NOT_NEEDED =
  /^no\b.{0,50}\b(?:necessary|needed|required)|\bno (?:\w+ )?experience\b|\b(?:do(?:es)?(?:n't| not)|won't) (?:need|have to|require)\b|^(?:none|n\/a)$|^not (?!only|less|afraid|for)/i;
/** About the post, not the applicant: "This role reports to…", "We cannot sponsor visas". */
const ABOUT_THE_POST =
  /^(?:(?:this|the) )?(?:position|role|job|post) (?:is|will|offers|reports)\b|^(?:closing|interview) date\b|^(?:no |visa )*sponsorship|\b(?:not|unable to|cannot) (?:\w+ )?sponsor/i;

/** Pay, benefits, legal text and how to apply. */
export function isBoilerplate(text: string): boolean {
  if (NEVER_WORK.test(text) || NOT_PROSE.test(text)) return true;
  const isWork = opensAsDuty(text) && !/^\w+ (?:insurance|assistance|reimbursement)/i.test(text);
  const isAsked = SHOWABLE.test(text) && !/^(?:an? |the )?(?:\w+ )?(?:opportunit|chance)/i.test(text);
  return !isWork && !isAsked && (OFFER.test(text) || PAY_OR_COVER.test(text));
}

export function asksNothing(clause: string): boolean {
  return NOT_NEEDED.test(clause) || ABOUT_THE_POST.test(clause) || isBoilerplate(clause);
}

/** The employer speaking of itself. */
export function isAboutEmployer(text: string): boolean {
  return /^(?:we|our|if you|join|come|this (?:is|cannot|will)|here)\b|, we /i.test(text);
}
