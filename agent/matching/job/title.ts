import titleWords from '../../../data/job/title-words.txt?raw';
import { JOB_NAME } from '../language/job-titles.ts';
import { anyEntry, listPattern, wordList } from '../language/word-list.ts';
import { headingOf } from './headings.ts';
import { protectedWording } from './protected-wording.ts';
import type { Statement } from './sections.ts';
import type { Sentence } from './sentences.ts';
import { tenureIn } from './tenure.ts';
import { withoutPunctuation } from './wording.ts';
import { capitalised } from './words.ts';

const ENDS_IN_ROLE = new RegExp(`^.*${JOB_NAME.source}(?: (?:of|de) \\w+| I{1,3}\\b)?`, 'i');
const SPECIALITY = listPattern(titleWords, 'specialities');
const TRIMMING = anyEntry(wordList(titleWords, 'trimmings'));
/** "Urgent: full-time", "2 experienced", "2025-2026" */
const LEADING = new RegExp(`^(?:(?:${TRIMMING}|\\d[\\d-]*x?|one|two|three|several|more|another)[,:!]? )+`, 'i');
/** "wanted", "nights", "£30k", "#4471", "REQ-4471" */
const TRAILING = new RegExp(
  ` (?:${TRIMMING}(?<!and|an?|the|new)(?: .*)?|(?:up to |from )?[$£€#].*|(?:req|ref|id)\\b.*|[a-z]{0,4}-?\\d{4,}.*)$`,
  'i',
);
const SEPARATOR = / [-|@/] |[,;:()[\]|•!]| (?:at|in|near|for) /i;

/** The words before a title in a sentence: "we are looking for", "join us as". */
export const SEEKING =
  /\b(?:looking (?:for|to (?:hire|add|recruit))|seek(?:s|ing)?(?: to (?:appoint|hire))?|needs?|wants?|we require|hiring|recruiting(?: for)?|search(?:ing)? for|in search of|(?:opening|vacancy|role|position) (?:for|as)|(?:share|send) (?:\w+ )?(?:profiles|cvs|resumes) for|(?:is|are|am|i'm|'re) after|find(?: me| us)?|(?:team|us) as|role of) (?:is (?=an? |some))?/i;
/** Before "need" or "want": "no need for a degree", "we don't want agency staff". */
export const NEGATED = /(?:\bno|\bnot|n't) $/i;
/** "…for the site manager role" */
const NAMED_POST = /\b(?:for|about|re) (?:the|our|an?) ((?:[\w/-]+ ){1,4}?)(?:role|job|position|post|vacancy)\b/i;
/** "We've lost our credit controller", "…to replace our chef" */
const VACATED_POST = /\b(?:lost|losing|replace|replacing|replacement for|cover for) our ((?:[\w/-]+ ?){1,4})/i;
/** "Our chef is leaving" */
const LEAVER =
  /\bour ((?:[\w/-]+ ){1,4}?)(?:is |has |just )*(?:leaving|left|retiring|retired|resigned|quit|walked out)\b/i;
/** Where a title ends in a sentence. */
const TITLE_END =
  /, (?=\d|must|needs)| (?:to|with|who|that|for|in|at|on|from|based|asap|this|by)\b|[.!?;(](?: |$)| [-(]/i;
const SENTENCE_LIKE =
  /,$|^(?:hi|hiya|hello|hey|dear|(?:good )?(?:morning|afternoon)(?! shift)|thanks)\b|\b(?:we|our|you|your|is|are|need|needs|looking|seeking|join|please|i'm|i am|find|someone|somebody)\b/i;
const TITLE_FIELD = /^(?:(?:job |position )?title|position|role|post|vacancy|looking for|wanted|hiring)$/;
const LONGEST_TITLE = 14;

/** "Full-time", "remote", "urgent": a term of the post, and no skill. */
export function isTrimming(text: string): boolean {
  return `${text} `.replace(LEADING, '') === '';
}

function trimmed(text: string): string {
  return withoutPunctuation(text).replace(LEADING, '').replace(TRAILING, '').trim();
}

/** A title is matched against resumes, so "Female receptionist" must become "Receptionist". */
function lawful(role: string): string {
  return capitalised(protectedWording(`Need a ${role}`) ? role.replace(/^(?:(?:young|(?:fe)?male) )+/i, '') : role);
}

/** Leaves out the place, pay, shift and requisition number. */
function cleanTitle(text: string): string | null {
  const years = tenureIn(text)?.start ?? 0;
  const parts = [text.slice(0, years), text.slice(years)]
    .flatMap((side) => side.split(SEPARATOR))
    .map(trimmed)
    .filter((part) => /[a-z]{2}/i.test(part) && !/^[$£€]/.test(part));
  const place = Math.max(
    0,
    parts.findIndex((part) => JOB_NAME.test(part)),
  );
  const [role, next] = parts.slice(place);
  if (!role) return null;
  if (next && JOB_NAME.test(next) && text.includes(`${role} / ${next}`)) return `${lawful(role)} / ${lawful(next)}`;
  return lawful(next && SPECIALITY.test(next) && next.split(' ').length <= 4 ? `${role}, ${next}` : role);
}

/** The role in "We are looking for an experienced cost accountant to join…". */
export function soughtRole(text: string): string | null {
  const seeking = SEEKING.exec(text);
  if (!seeking) return null;
  const phrase =
    text
      .slice(seeking.index + seeking[0].length)
      .slice(0, 120)
      .split(TITLE_END)[0] ?? '';
  const role = ENDS_IN_ROLE.exec(phrase)?.[0].split(', ').at(-1);
  return role && role.split(' ').length <= 9 ? lawful(role.replace(LEADING, '')) : null;
}

function postIn({ text }: Sentence): string {
  return (
    NAMED_POST.exec(text)?.[1] ??
    ENDS_IN_ROLE.exec((VACATED_POST.exec(text) ?? LEAVER.exec(text))?.[1] ?? '')?.[0] ??
    ''
  );
}

function namedPost(sentences: Sentence[]): string | null {
  const post = sentences.map(postIn).find((name) => JOB_NAME.test(name));
  return post ? cleanTitle(post) : null;
}

function isTitleLike(text: string): boolean {
  return (
    text.split(' ').length <= LONGEST_TITLE &&
    text.length < 150 &&
    !SENTENCE_LIKE.test(text.replace(LEADING, '')) &&
    !headingOf(text)
  );
}

/** The job's title, and the sentence that holds nothing else, if there is one. */
export function titleOf(
  sentences: Sentence[],
  statements: Statement[],
): { title: string | null; line: Statement | null } {
  const top = statements
    .slice(0, 3)
    .filter(
      ({ text, section, field, bulleted }) =>
        !field && section === 'role' && !(bulleted && !JOB_NAME.test(text)) && isTitleLike(text),
    );
  const first = top.find(({ source }) => source === sentences[0]?.source);
  const headline = top.find(
    (statement) => JOB_NAME.test(statement.text) && (statement === first || !statement.text.endsWith('.')),
  );
  const labelled = statements.find(({ field, text }) => TITLE_FIELD.test(field ?? '') && isTitleLike(text));
  const named = headline === first && first ? first : (labelled ?? headline);
  if (named)
    return {
      title: cleanTitle(named.text.split(/ with /i)[0] ?? ''),
      line: named,
    };
  const sought = statements.map(({ text }) => soughtRole(text)).find(Boolean) ?? namedPost(sentences);
  const subject = statements.find(({ field, text }) => field === 'subject' && JOB_NAME.test(text));
  // A first line that names no known job is a title only where it heads something.
  const heads = first && sentences.length > 1 && !/[.!?]$|,.*,|\|/.test(first.text);
  const fallback = subject ?? (heads ? first : undefined);
  // "One more engineer" says less than the subject line "Network engineer".
  const fuller = subject && sought && !sought.includes(' ') ? cleanTitle(subject.text) : null;
  if (sought && fuller?.toLowerCase().endsWith(` ${sought.toLowerCase()}`))
    return { title: fuller, line: subject ?? null };
  return { title: sought ?? (fallback ? cleanTitle(fallback.text) : null), line: fallback ?? null };
}
