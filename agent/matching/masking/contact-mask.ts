/**
 * What a client is given of a resume: the name and the whole career, but no way to reach its writer or their referees, and
 * none of the personal details that should not weigh with an employer.
 */
import type { Span } from '../../../common/document.ts';
import { merge, type Passage, passagesOf } from '../document/spans.ts';
import { findQuote } from '../evidence/quote.ts';
import { pattern } from '../language/pattern.ts';
import { findContacts } from '../resume/contacts.ts';
import type { Profile } from '../resume/profile.ts';
import { findLinesNotForClient } from './client-lines.ts';
import { entryOf, findPrivateDetails } from './details.ts';
import { findLongNumbers } from './numbers.ts';
import { blackOut, type Mask } from './resume-mask.ts';
import { findStatedTraits } from './traits.ts';
import { plainWordsIn } from './words.ts';

interface Details {
  all: Span[];
  /** Of those, the ones beside which more of the writer's details may stand. A link may be a project's. */
  personal: Span[];
}

/** A local number, without its area code. */
const FEWEST_DIGITS = 7;
const SHORTEST_SPELLING = 4;

const BEFORE_SERVICE = /[\w.+-]{1,64}(?: \d{1,6})?(?:\s?@\s?| ?[[(]at[\])] ?| at (?=\w+ ?(?:\.|dot)))/;
const DISGUISES = [
  // "rose@example", "rose.hill@ example"; but not "Engineer @ Harlow".
  /(?<![^\s:])[^\s:@]{1,64}@\S{1,80}|(?<![\w.])\w{1,32}[._\d]\w{0,32}@ \S{1,80}/g,
  // "rose hill 7 @ gmail . com", "rose at gmail dot com", "rosegmail.com"
  pattern(
    'gi',
    /(?<![\w.+-])/,
    BEFORE_SERVICE,
    entryOf('mail service'),
    /(?:(?: ?[.,] ?| dot )(?:com|co|in|uk)\b){0,2}/,
  ),
  /(?<![\w.+-])[\w.+-]{0,64}(?:gmail|hotmail|rediffmail|ymail) ?\.com\b/gi,
  // "rose [at] example [dot] org"
  /(?<![\w.])[\w.]{1,64}(?: ?[[(]at[\])] ?[\w-]{1,63}(?:\.| ?[[(]?dot[\])]? ?)| at [\w-]{1,63} dot )[a-z]{2,6}\b/gi,
  // "Telegram: rosehill", "Skype ID - live:rose.hill"; but not "GitHub: Actions, Pages".
  pattern(
    'gi',
    entryOf('network'),
    /(?: (?:id|handle|name|profile)\b[\s:–-]{1,6}\S{3,80}|[ \t]*:[\s-]{0,6}\S{3,80}(?=\s*(?:$|[|\t\r\n])))/,
  ),
];
/** "rosehill.dev", "rosehill.github.io" */
const SITE =
  /(?<![\w.@-])(?:[a-z\d-]{1,63}\.){1,3}(?:com|org|net|io|me|dev|co|in|uk|info|app|site|page|design)\b(?:\/\S{0,200})?/gi;
const DATE = /^\d\d? ?[/.-] ?\d\d? ?[/.-] ?(?:19|20)\d\d$|[a-z]/i;

function isLikePhone({ text }: Passage): boolean {
  return text.replace(/\P{Nd}/gu, '').length >= FEWEST_DIGITS && !DATE.test(text);
}

/** "Booking.com" is an employer. A site that spells the person's name is their own, and so is the handle of their mailbox. */
function findOwnHandles(text: string, { name, emails }: Profile): Span[] {
  const spellings = plainWordsIn(name ?? '').filter((word) => word.length >= SHORTEST_SPELLING);
  const handles = emails
    .map((email) => email.toLowerCase().split('@')[0] ?? '')
    .filter((one) => /\w[._\d]\w/.test(one));
  const holding = (found: RegExp, words: string[]): Span[] =>
    passagesOf(text, found).filter((passage) => words.some((word) => passage.text.toLowerCase().includes(word)));
  return [...holding(SITE, spellings), ...holding(/\S+/g, handles)];
}

function findDetails(text: string, profile: Profile): Details {
  const { emails, phones, links } = findContacts(text);
  const { labelled, others } = findPrivateDetails(text);
  // "765/400/220kV"
  const isMeasure = ({ text: digits, end }: Passage): boolean =>
    digits.includes('/') && /[a-z]/i.test(text.charAt(end));
  const numbers = findLongNumbers(text).filter((number) => isLikePhone(number) && !isMeasure(number));
  const disguised = DISGUISES.flatMap((each) => passagesOf(text, each));
  const own = [...emails, ...phones].filter((contact) => [...profile.emails, ...profile.phones].includes(contact.text));
  const handles = findOwnHandles(text, profile);
  const personal = [...own, ...labelled];
  return {
    all: [
      ...emails,
      ...phones,
      ...links,
      ...disguised,
      ...handles,
      ...numbers,
      ...personal,
      ...others,
      ...findStatedTraits(text),
    ],
    personal: merge(personal),
  };
}

export function contactMaskOf({ text: written, profile }: { text: string; profile: Profile }): Mask {
  const details = findDetails(written, profile);
  const text = blackOut(written, [...details.all, ...findLinesNotForClient(written, profile, details.personal)]);
  const line = (words: string): string => blackOut(words, findDetails(words, profile).all);
  return {
    text,
    line,
    quote(words) {
      const span = findQuote(words, written);
      return span ? text.slice(span.start, span.end) : line(words);
    },
  };
}
