/** A right to work counts only where the resume states it. "Nationality: Kenyan" states none. */
import type { Span } from '../../../common/document.ts';
import type { Quoted, RightToWork } from '../../../common/facts.ts';
import { overlaps, type Passage, passage, passagesOf, spanOf, split, trim, within } from '../document/spans.ts';
import { pattern } from '../language/pattern.ts';
import { countriesNamed } from '../places/countries-named.ts';
import { findPlaces } from '../places/find-places.ts';
import { type Label, quoteOf } from './labels.ts';
import { wordPattern } from './words.ts';

type Status = RightToWork['status'];

const TOPIC =
  /sponsorship|citizen|to work\b|green card|permanent residen|settled status|indefinite leave|\bvisa\b|\biqama\b|work(?:ing)? rights|work permit/gi;
/** "UK citizen; would need sponsorship for the US" says a thing of each country. */
const BETWEEN_CLAUSES = /[;|•·▪]|(?<![A-Z])\. | but |, (?=needs?\b|will\b|would\b|requires?\b)/g;
/** "staff who need visa sponsorship" */
const OF_OTHERS = /\b(?:who|candidates|employees|staff|hires|students|workers|clients|applicants|their)\b/i;
/** In a role's description, only these openings speak of the person and not of the work. */
const OF_THE_PERSON =
  /^\W*(?:i|will|needs?|requires?|authori[sz]ed to work|visa (?:status|type)|work authori[sz]ation)\b/i;
/** "visa sponsorship", "sponsorship to work here", as against the sponsorship of an event. */
const FOR_A_VISA =
  /\b(?:visa|h-?1b|opt|immigration|work(?:er| permit)?|employer|employment|tier \d)\W+sponsorship|sponsorship (?:\w+ )?(?:to work|for (?:\S+ ){0,2}(?:visa|h-?1b|work|employment))\b/i;
/** "need sponsorship", "no sponsorship": no word says what kind. To seek it is as often a fundraiser's work. */
const OF_NO_KIND = /(?:^\W*|: ?|\b(?:need(?:s|ing)?|requir(?:es?|ing)|no|without|for) (?:any |future )?)sponsorship/i;
/** "…sponsorship is required.", "…sponsorship now or in the future": nor does any say what for. */
const FOR_NOTHING =
  /sponsorship(?: (?:is|will|be|not|required|needed|now|or|in|the|future|from|after|\d{4}))*\s*(?:$|[^\w\s])/i;
/** "I will need…", "Visa: sponsorship required"; but not "skilled at seeking…" or "teams that need…". */
const OWN_NEED = pattern(
  'i',
  /(?:^|[^\w\s]|\b(?:I|and|so|citizen|national)\b)\s*/,
  /(?:(?:['’](?:m|ll|d)|am|will|would|shall|do|be|currently|now|also|still) )*/,
  /need|requir|seeking|(?:\S+ )?(?:visa )?sponsorship\W+(?:is |will be )?(?:required|needed)/,
);
/** "do not require sponsorship", "sponsorship required: no" */
const NO_SPONSORSHIP =
  /(?:\b(?:no|not|never|without)|n['’]t) (?:\S+ ){0,6}sponsorship|sponsorship\W+(?:\w+\W+)?(?:no|not|none)\b/i;
/** "will require H-1B visa sponsorship", "sponsorship required" */
const NEEDS_SPONSORSHIP =
  /\b(?:need(?:s|ing)?|requir(?:es?|ing)|seeking) (?:\S+ ){0,4}sponsorship|sponsorship\W+(?:is |will be )?(?:required|needed)/i;
/** "UK citizen", "Citizenship: United States"; it counts only beside a country. */
const CITIZEN =
  /(?<!not an? \S{1,12} |non-?\S{0,9} |senior |corporate )\bcitizen(?:ship)?\b(?! (?:and immigration|services?|classes|test|award))/i;
/** "green card holder" */
const PERMANENT =
  /(?<!not an? |no |for (?:an? )?)\b(?:green card|permanent residen(?:t|cy)|settled status|indefinite leave)\b/i;
/** "authorised to work in the UK", "full working rights" */
const AUTHORISED =
  /(?<!not (?:\w+ )?|no )\b(?:(?:authori[sz]ed|eligible|entitled|rights?|permitted) to work\b(?!\W+no\b| (?:on|at|with|as)\b)|full work(?:ing)? rights)/i;
/** "currently on a visit visa", "holding a transferable iqama" */
const HOLDS_VISA =
  /\b(?:on|hold(?:s|ing)?|have|having|valid) (?:[\w'’-]+ ){1,3}(?:visa|iqama)\b(?! (?:process|applic|renew|stamp|and|for))/i;
/** "Visit visa until May", as a line of its own. */
const NAMES_VISA = /^\W*(?:[\w'’-]+ ){1,3}(?:visa|iqama)\b(?! (?:process|applic|renew|stamp|and|for))/i;
/** "not in the UK", "applying for Canada" */
const HEDGED = /\b(?:no|not|never|cannot|apply|appl(?:ied|ying)|pending|waiting|need\w*|visa)\b|n['’]t\b|\?/i;
const YES = /^(?:yes|full|unrestricted|authori[sz]ed|eligible)\b/i;

const LAPSED = wordPattern('lapsed');
const VISAS = (['permanent', 'visit_visa', 'student_visa', 'family_visa', 'work_visa'] as const).map((status) => ({
  status,
  pattern: wordPattern(status),
}));
/** More than a visa officer's resume has. */
const MOST_MENTIONS = 200;
const LONGEST_CLAUSE = 160;
/** A clause this short is a statement of its own, and no part of a story. */
const SHORT_CLAUSE = 50;

function visaIn(words: string): Status | undefined {
  return LAPSED.test(words) ? undefined : VISAS.find(({ pattern }) => pattern.test(words))?.status;
}

function isAboutVisas(clause: string): boolean {
  if (FOR_A_VISA.test(clause)) return true;
  const [, place = ''] = /sponsorship (?:required |needed )?(?:for|in) ((?:\S+ ?){1,3})$/i.exec(clause) ?? [];
  return OF_NO_KIND.test(clause) && (FOR_NOTHING.test(clause) || countriesNamed(place).length > 0);
}

/** A need for sponsorship blocks, so it must be plainly stated, unless the clause `isAnswer` to that very question. */
function statusIn(clause: string, namesCountry: boolean, isAnswer = false): Status | undefined {
  if (OF_OTHERS.test(clause)) return undefined;
  const isOnVisas = isAnswer || isAboutVisas(clause);
  const needsNone = isOnVisas && NO_SPONSORSHIP.test(clause);
  const needsIt = isOnVisas && NEEDS_SPONSORSHIP.test(clause) && (isAnswer || OWN_NEED.test(clause));
  if (needsIt && !needsNone) return 'needs_sponsorship';
  if (namesCountry && CITIZEN.test(clause)) return 'citizen';
  // "Permanent resident of Madurai" gives an address.
  if (PERMANENT.test(clause) && !findPlaces(clause).some(({ kind }) => kind === 'town')) return 'permanent';
  const isShort = clause.length <= SHORT_CLAUSE;
  if (needsNone || ((isShort || namesCountry) && AUTHORISED.test(clause))) return 'authorised';
  const held = HOLDS_VISA.exec(clause) ?? (isShort ? NAMES_VISA.exec(clause) : null);
  return held && !LAPSED.test(clause) ? visaIn(held[0]) : undefined;
}

/** The right in a few words that are known to give one, such as a label's value. */
export function rightToWorkIn(words: string): RightToWork | null {
  const countries = countriesNamed(words);
  const bare = /^citizen\b/i.test(words) ? 'citizen' : YES.test(words) ? 'authorised' : undefined;
  const status =
    statusIn(words, countries.length > 0, true) ?? bare ?? (/^no\b/i.test(words) ? undefined : visaIn(words));
  return status ? { status, countries } : null;
}

/** An answer to "Where may you work?", in which a country's name is enough: "UK; needs sponsorship for the US". */
export function rightsTold(answer: string): RightToWork[] {
  return split(passage(answer, 0, answer.length), BETWEEN_CLAUSES).flatMap(({ text }): RightToWork | [] => {
    const [words, countries] = [text.trim(), countriesNamed(text)];
    const isBare = countries.length > 0 && !HEDGED.test(words) && !LAPSED.test(words);
    return rightToWorkIn(words) ?? (isBare ? { status: 'authorised', countries } : []);
  });
}

function lineAround(text: string, { start, end }: Span): Passage {
  const from = Math.max(text.lastIndexOf('\n', start) + 1, start - LONGEST_CLAUSE);
  const line = text.slice(from, end + LONGEST_CLAUSE).split('\n', 1)[0] ?? '';
  return { start: from, end: from + line.length, text: line };
}

/** The clause about a topic, less the details that share its line: "Born: Lagos  Citizenship: Canada  Age: 30". */
function clauseAround(text: string, topic: Span, labels: readonly Label[]): Passage | undefined {
  const clause = split(lineAround(text, topic), BETWEEN_CLAUSES).find(({ end }) => end > topic.start);
  if (!clause) return undefined;
  const starts = within(labels, clause)
    .filter(({ end }) => /^\s*:/.test(text.slice(end, end + 3)))
    .map(({ start }) => start);
  const start = starts.findLast((at) => at <= topic.start) ?? clause.start;
  const end = starts.find((at) => at >= topic.end) ?? clause.end;
  return trim(passage(text, Math.max(start, clause.start), end), /[\s,]/);
}

/** `work` is what describes the roles, in order. */
export function readRightToWork(text: string, labels: readonly Label[], work: readonly Span[]): Quoted<RightToWork>[] {
  const rights: Quoted<RightToWork>[] = [];
  const isNew = (span: Span): boolean => !rights.some((right) => overlaps([right.span], span));
  for (const topic of passagesOf(text, TOPIC).slice(0, MOST_MENTIONS)) {
    const clause = clauseAround(text, topic, labels);
    if (!clause || !isNew(topic) || (overlaps(work, topic) && !OF_THE_PERSON.test(clause.text))) continue;
    const countries = countriesNamed(clause.text);
    const status = statusIn(clause.text, countries.length > 0);
    if (status) rights.push({ status, countries, span: spanOf(clause) });
  }
  for (const label of labels.filter(({ kind }) => kind === 'visa').slice(0, MOST_MENTIONS)) {
    if (!label.standsOut || !isNew(quoteOf(label))) continue;
    const isSetOff = /[:\t–-]/.test(text.slice(label.end, label.value.start));
    const right = isSetOff && !LAPSED.test(lineAround(text, label).text) && rightToWorkIn(label.value.text);
    if (!right) continue;
    const span = quoteOf(label);
    rights.push({ status: right.status, countries: countriesNamed(text.slice(span.start, span.end)), span });
  }
  return rights.sort((a, b) => a.span.start - b.span.start);
}
