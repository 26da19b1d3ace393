import type { Span } from '../../../common/document.ts';
import type { Notice, Quoted } from '../../../common/facts.ts';
import { overlaps, passagesOf, spanOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { anyEntry } from '../language/word-list.ts';
import { describesWork, type Label, quoteOf } from './labels.ts';
import { anyWord, meanings } from './words.ts';

const { durationOf, RECURRING, noticeInSentence, SERVING, NAMES_PERIOD } = ENGLISH.patterns.facts;

const NUMBERS = meanings('number');
const DAYS = meanings('days');
const NUMBER = `\\d{1,3}(?:\\.\\d)?|${anyEntry(NUMBERS.keys())}`;
const DURATION = durationOf(NUMBER, anyEntry(DAYS.keys()));
const ANY_DURATION = new RegExp(DURATION, 'i');
const AT_ONCE = new RegExp(`(?<!not )\\b${anyWord('at once')}\\b`, 'i');
const STATED = new RegExp(noticeInSentence(DURATION).join('|'), 'gi');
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
    const isLabel =
      label.kind === 'notice' && (label.standsOut || NAMES_PERIOD.test(text.slice(label.start, label.end)));
    const notice = isLabel && !describesWork(text, label, work) && noticeIn(label.value.text);
    if (notice) return { ...notice, span: quoteOf(label) };
  }
  const leadOf = ({ start }: Span): string => text.slice(text.lastIndexOf('\n', start) + 1, start);
  const stated = passagesOf(text, STATED).find((found) => !overlaps(work, found) || SERVING.test(leadOf(found)));
  if (!stated) return null;
  const duration = ANY_DURATION.exec(stated.text)?.[0];
  const notice = duration ? noticeIn(duration) : { days: 0 };
  return notice && { ...notice, span: spanOf(stated) };
}
