import titleWords from '../../../data/job/title-words.txt?raw';
import { JOB_NAME } from '../language/job-titles.ts';
import { listPattern } from '../language/word-list.ts';
import { isKnownTown, placeNamed } from '../places/find-places.ts';
import { namesDoer } from '../requirement/doers.ts';
import { isSentence } from './grammar.ts';
import { GREETING, headingOf } from './headings.ts';
import { isLimit } from './limits.ts';
import type { Statement } from './sections.ts';
import type { Sentence } from './sentences.ts';
import { asTitle, LEADING, mentionedRole, SEEKING, soughtRole, TRIMMING } from './sought.ts';
import { tenureIn } from './tenure.ts';
import { withoutPunctuation } from './wording.ts';

/** "Planning Engineer" */
const ENDS_IN_JOB = new RegExp(`^(?:(?!as |of |with )\\S+ ){0,4}${JOB_NAME.source}$`, 'i');
/** "Warehouse Manager Durban" */
const JOB_THEN_MORE = new RegExp(`^(.*${JOB_NAME.source}) (\\D+)$`, 'i');
const SPECIALITY = listPattern(titleWords, 'specialities');
/** "wanted", "nights", "£30k", "#4471", "REQ-4471" */
const TRAILING = new RegExp(
  ` (?:${TRIMMING}(?<! (?:and|an?|the|new|one|two|three|four|five|a second|our|qualified))(?: .*)?|(?:up to |from )?[$£€#].*|x ?\\d+|\\d+ ?(?:x|nos?)\\b.*|(?:req|ref|id)\\b.*|[a-z]{0,4}-?\\d{4,}.*)$`,
  'i',
);
const SEPARATOR = / [-|@/] |[,;:()[\]|•!]| (?:at|in|near|for) /i;

/** "Chasing a fitter", unlike "Recruiting Coordinator". */
const SEEKS_ONE = new RegExp(`${SEEKING.source}(?:an?|\\d+|two|three) `, 'i');
const SENTENCE_LIKE =
  /[,?]$|^(?:hi|hiya|hello|hey|dear|(?:good )?(?:morning|afternoon)(?! shift)|thanks|as|no|not)\b|\b(?:we|our|you|your|is|are|need|needs|looking|seeking|join|please|i'm|i am|find|someone|somebody)\b/i;
const TITLE_FIELD =
  /^(?:(?:job |position )?title|position|role|post|vacancy|looking for|wanted|hiring|designation|job role|trade|opening|profile)$/;
/** In words: with its trimmings, and without. */
const LONGEST_TITLE = 14;
const LONGEST_NAME = 5;

/** "Full-time", "remote", "urgent": a term of the post, and no skill. */
export function isTrimming(text: string): boolean {
  return `${text} `.replace(LEADING, '') === '';
}

function trimmed(text: string): string {
  const bare = withoutPunctuation(text).replace(LEADING, '').replace(TRAILING, '').trim();
  const [, role, rest = ''] = JOB_THEN_MORE.exec(bare) ?? [];
  return role && isKnownTown(rest) ? role : bare;
}

/** Leaves out the place, pay, shift and requisition number. */
function cleanTitle(text: string): string | null {
  const years = tenureIn(text)?.start ?? 0;
  const parts = [text.slice(0, years), text.slice(years)]
    .flatMap((side) => side.split(SEPARATOR))
    .map(trimmed)
    .filter((part) => /[a-z]{2}/i.test(part) && !/^[$£€]/.test(part) && !isTrimming(part));
  const place = Math.max(
    0,
    parts.findIndex((part) => JOB_NAME.test(part)),
  );
  const [role, next] = parts.slice(place);
  if (!role) return null;
  if (next && (JOB_NAME.test(next) || namesDoer(next)) && text.includes(`${role} / ${next}`))
    return `${asTitle(role)} / ${asTitle(next)}`;
  const isNarrowed = next && SPECIALITY.test(next) && next.split(' ').length <= 4;
  return isNarrowed && !/,.*,/.test(text) ? `${asTitle(role)}, ${next}` : asTitle(role);
}

/** With what a dash adds to it: "…a senior executive - accounts payable". */
function soughtTitle(text: string): string | null {
  const role = soughtRole(text);
  const [, before = '', next = ''] = /(\w+) - ([\w& ]{2,30})(?:[,.]|$)/.exec(text) ?? [];
  return role?.endsWith(before) && before !== '' && SPECIALITY.test(next) ? `${role}, ${next}` : role;
}

function isTitleLike(text: string): boolean {
  return (
    text.split(' ').length <= LONGEST_TITLE &&
    text.length < 150 &&
    !SENTENCE_LIKE.test(text.replace(LEADING, '')) &&
    !SEEKS_ONE.test(text.replace(LEADING, '')) &&
    !isSentence(text.replace(LEADING, '').replace(TRAILING, '')) &&
    !/^our /i.test(text) &&
    !headingOf(text) &&
    !GREETING.test(text)
  );
}

/** Of a line that goes on into notes, the part up to the job's name: "Urgent - ductman, 3 yrs, can read drawings". */
function headOf(text: string): string {
  const parts = text.split(/(?=[,:;] | [-|] | with )|(?<=\w (?:wanted|needed|required)\b)/i);
  const isRole = (part: string): boolean => JOB_NAME.test(part) || namesDoer(trimmed(part.replace(/^\W+/, '')));
  const first = parts.findIndex((part) => !isTrimming(part.replace(/^\W+/, '')));
  const at = parts.findIndex((part, place) =>
    place === first ? isRole(part) : place < first + 2 && JOB_NAME.test(part),
  );
  const head = parts.slice(0, at + 1).join('');
  return isSentence(head) ? '' : head;
}

export interface Title {
  title: string | null;
  /** The sentence that opens with it, if one does. */
  line: Statement | null;
}

function isHeadline(statement: Statement, isOpening: boolean): boolean {
  const { text, opensLine } = statement;
  if (isTitleLike(text) && JOB_NAME.test(text)) return isOpening || (opensLine && !text.endsWith('.'));
  const head = headOf(text);
  const opensNotes = /,.*,/.test(text) && head.split(' ').length <= LONGEST_NAME;
  const isAnnounced = isOpening || opensNotes || /\b(?:wanted|needed|required)$/i.test(head);
  return head !== '' && isAnnounced && isTitleLike(head) && !soughtRole(text.slice(head.length));
}

function isLabelledTitle({ field, text }: Statement): boolean {
  // "Vacancy - Doha" names no job.
  return (
    TITLE_FIELD.test(field ?? '') && isTitleLike(headOf(text) || text) && (JOB_NAME.test(text) || !placeNamed(text))
  );
}

/** The title of a message, in which no line is the title. `first` is its first line, if that could be one. */
function titleInProse(sentences: Sentence[], statements: Statement[], first: Statement | undefined): Title {
  const sought = statements.map(({ text }) => soughtTitle(text)).find(Boolean) ?? null;
  const subject = statements.find(({ field, text }) => field === 'subject' && JOB_NAME.test(text));
  const line = subject ?? first ?? null;
  const headline = line && cleanTitle(line.text);
  if (subject) {
    // "One more engineer" says less than the subject line "Network engineer".
    const isFuller = sought?.includes(' ') === false && headline?.toLowerCase().endsWith(` ${sought.toLowerCase()}`);
    return { title: isFuller ? headline : (sought ?? headline), line };
  }
  if (sought && JOB_NAME.test(sought)) return { title: sought, line };
  const said = [
    ...statements.filter(({ section }) => section !== 'other'),
    ...sentences.filter(({ text }) => text.endsWith(':')),
  ];
  const texts = said.map(({ text }) => text).filter((text) => !isLimit(text));
  return { title: mentionedRole(texts, sought) ?? headline, line };
}

export function titleOf(sentences: Sentence[], statements: Statement[]): Title {
  const top = statements
    .slice(0, 3)
    .filter(
      ({ text, section, field, bulleted }) =>
        !field && section === 'role' && !(bulleted && !JOB_NAME.test(text)) && !isLimit(headOf(text)),
    );
  const opening = top.find(({ source }) => source === sentences[0]?.source);
  const headline = top.find((statement) => isHeadline(statement, statement === opening));
  // "1) Planning Engineer", below a line that reads as a lead-in.
  const numbered = statements
    .slice(0, 1)
    .find(({ text, field }) => !field && isTitleLike(text) && ENDS_IN_JOB.test(text));
  const named =
    headline && headline === opening ? headline : (statements.find(isLabelledTitle) ?? headline ?? numbered);
  if (named) {
    const [words = ''] = (isTitleLike(named.text) ? named.text : headOf(named.text)).split(/ with /i);
    return { title: cleanTitle(words), line: named };
  }
  // A first line that names no known job is a title only where it heads something.
  const heads = opening && sentences.length > 1 && isTitleLike(opening.text) && !/[.!?]$|,.*,|\|/.test(opening.text);
  return titleInProse(sentences, statements, heads && !isTrimming(opening.text) ? opening : undefined);
}
