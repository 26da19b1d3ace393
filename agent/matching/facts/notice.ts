import type { Span } from '../../../common/document.ts';
import type { Notice, Quoted } from '../../../common/facts.ts';
import { overlaps, passagesOf, spanOf } from '../document/spans.ts';
import { anyEntry } from '../language/word-list.ts';
import { describesWork, type Label, quoteOf } from './labels.ts';
import { anyWord, meanings } from './words.ts';

const NUMBERS = meanings('number');
const DAYS = meanings('days');
const NUMBER = `\\d{1,3}(?:\\.\\d)?|${anyEntry(NUMBERS.keys())}`;
/** "30 days", "two (2) weeks", "1-2 months": of a range, the longer end is what an employer must plan for. */
const DURATION = `\\b(?:(?:${NUMBER}) ?(?:-|–|to) ?)?(${NUMBER})(?: ?\\(\\d+\\))?[ -]?(?:calendar |working )?(${anyEntry(DAYS.keys())})\\b`;
const ANY_DURATION = new RegExp(DURATION, 'i');
const AT_ONCE = new RegExp(`(?<!not )\\b${anyWord('at once')}\\b`, 'i');
/** "Availability: 3 days a week" is a working pattern. */
const RECURRING = /\b(?:a|per|each|every) (?:week|month)\b.|(?:days?|hours?) ?(?:a|per|each|\/) ?week/i;
/** What may follow one's own notice, as "letters" and "to tenants" may not. */
const AFTER_NOTICE =
  '(?: period)?(?! +(?!(?:and|but|or|is|required|needed|only|from|with|at|in|if)\\b)[a-z])(?! period)';
const IN_SENTENCE = [
  /** "serving one month's notice" */
  `${DURATION}['’]?s?['’]? notice\\b${AFTER_NOTICE}`,
  /** "can join within 15 days" */
  `\\b(?:can|able to|available to|ready to) (?:join|start) (?:with)?in ${DURATION}`,
  /** "available to start immediately", "can join immediately" */
  '\\b(?:available(?: to (?:join|start))?|(?:can|able to|ready to|willing to) (?:join|start)) immediately\\b',
  /** "immediate joiner", "available for immediate employment" */
  '\\bimmediate(?:ly)? (?:joiner|joining|available)\\b|\\bavailable for (?:an )?immediate (?:start|employment|join)\\w*',
];
const STATED = new RegExp(IN_SENTENCE.join('|'), 'gi');
/** In a role's description, only a line that opens so speaks of the person: "Currently serving 30 days' notice". */
const OF_THE_PERSON =
  /^\W*(?:I(?: am|['’]m)? (?:currently )?|(?:I(?: am|['’]m) )?(?:currently )?serving (?:an? |my )?)$|^$/i;
const LONGEST_DAYS = 366;
/** How far into a label's value the period may begin: "Notice period is currently 30 days". */
const LEAD_IN = 24;

/** The period in a few words that are known to give one, such as an answer on a call. */
export function noticeIn(words: string): Notice | null {
  const duration = ANY_DURATION.exec(words);
  const atOnce = AT_ONCE.exec(words);
  if (atOnce && atOnce.index < Math.min(duration?.index ?? LEAD_IN, LEAD_IN)) return { days: 0 };
  if (!duration || duration.index > LEAD_IN || RECURRING.test(words)) return null;
  const [, count = '', unit = ''] = duration.map((part) => part?.toLowerCase());
  const days = Math.round(Number(NUMBERS.get(count) ?? count) * Number(DAYS.get(unit)));
  return days <= LONGEST_DAYS ? { days } : null;
}

/** `work` is what describes the roles, in order. */
export function readNotice(text: string, labels: readonly Label[], work: readonly Span[]): Quoted<Notice> | null {
  for (const label of labels) {
    const isLabel = label.kind === 'notice' && (label.standsOut || /period/i.test(text.slice(label.start, label.end)));
    const notice = isLabel && !describesWork(text, label, work) && noticeIn(label.value.text);
    if (notice) return { ...notice, span: quoteOf(label) };
  }
  const leadOf = ({ start }: Span): string => text.slice(text.lastIndexOf('\n', start) + 1, start);
  const stated = passagesOf(text, STATED).find((found) => !overlaps(work, found) || OF_THE_PERSON.test(leadOf(found)));
  if (!stated) return null;
  const notice = noticeIn(ANY_DURATION.exec(stated.text)?.[0] ?? 'immediately');
  return notice && { ...notice, span: spanOf(stated) };
}
