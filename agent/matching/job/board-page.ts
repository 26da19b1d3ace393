/** Finds the ad in a job board's page that was copied whole. */
import boards from '../../../data/job/boards.txt?raw';
import { JOB_NAME } from '../language/job-titles.ts';
import { wordList } from '../language/word-list.ts';
import { headingOf, phraseIn } from './headings.ts';
import type { Sentence } from './sentences.ts';

const [CONTROLS, START, END] = ['controls', 'start', 'end'].map((group) => wordList(boards, group));

/** What a board works out for itself. */
const BOARD_NOTES = [
  /^\d\.\d(?: out of 5.*)?$|^[\d,.]+k? (?:reviews|ratings|followers)$/i,
  /\b\d+\+?(?: (?:minute|hour|day|week|month)s?|[mhdw]) ago\b|\b(?:over )?\d+\+? (?:applicants|people clicked)|^(?:applicants|openings|views): |^min: \d+ max: /i,
  // "Do you have experience in payroll?"
  /^do you (?:have|know|speak|hold) .{0,80}\?$/i,
  /^(?:\S+ ){1,5}logo$|^save .{3,80} at |^©|^\S+\.(?:com|co\.uk)$/i,
];
/** "Most popular jobs similar to Buyer", "Browse related vacancies" */
const OTHER_JOBS =
  /^(?:(?:most|more|see|view|browse|explore|discover|find|other) ){0,2}(?:(?:similar|related|recommended|popular|trending|latest|featured) (?:jobs|vacancies|openings)|jobs (?:similar to|like this|near you|for you))\b[^.]{0,50}$/i;
/** "Not quite right? Try these", above another job's title. */
const LEADS_TO_JOBS =
  /\b(?:jobs|vacancies|roles|openings|positions|opportunities|these|also (?:like|viewed))\b[^.]{0,30}$/i;
/** So many controls and notes make a text a page. An ad of its own may well end in "Apply now". */
const FEWEST_CONTROLS = 3;
/** In words. Anything longer is prose, which no board puts above the ad. */
const LONGEST_LABEL = 14;

export interface Page {
  /** The title, and the ad. */
  ad: Sentence[];
  /** What the board says between the two: the employer, the place, the pay, its own summary. */
  summary: Sentence[];
}

function isAmong(phrases: ReadonlySet<string> | undefined, { text, bulleted, opensLine }: Sentence): boolean {
  return !(bulleted && opensLine) && phraseIn(text, (phrase) => phrases?.has(phrase)) === true;
}

function isEnd(sentence: Sentence): boolean {
  return isAmong(END, sentence) || (!sentence.bulleted && OTHER_JOBS.test(sentence.text));
}

function isControl(sentence: Sentence): boolean {
  return isAmong(CONTROLS, sentence) || BOARD_NOTES.some((note) => note.test(sentence.text));
}

/** Where the first list or paragraph begins. The dots of "Leeds · Hybrid" make no list. */
function proseAt(sentences: Sentence[]): number {
  return sentences.findIndex(
    ({ text, bulleted, opensLine }) => (bulleted && opensLine) || text.split(' ').length > LONGEST_LABEL,
  );
}

/** A board's "Report job" may also stand above the ad, where it ends nothing. */
function upToEnd(sentences: Sentence[]): Sentence[] {
  const marked = sentences.findIndex((sentence) => isAmong(START, sentence));
  const starts = [proseAt(sentences), sentences.findIndex(({ text }) => headingOf(text) === 'must')].filter(
    (at) => at >= 0,
  );
  const body = starts.length > 0 ? Math.min(...starts) : 0;
  const isPage = sentences.filter(isControl).length >= FEWEST_CONTROLS;
  const isLabel = (sentence: Sentence | undefined, wording: RegExp): boolean =>
    sentence !== undefined &&
    !sentence.bulleted &&
    sentence.text.split(' ').length < LONGEST_LABEL / 2 &&
    wording.test(sentence.text);
  const leadsToJobs = (at: number): boolean =>
    isPage &&
    isLabel(sentences[at], LEADS_TO_JOBS) &&
    !headingOf(sentences[at]?.text ?? '') &&
    isLabel(sentences[at + 1], JOB_NAME);
  const end = sentences.findIndex(
    (sentence, at) => at > Math.max(marked, body) && ((sentence.opensLine && isEnd(sentence)) || leadsToJobs(at)),
  );
  return end < 0 ? sentences : sentences.slice(0, end);
}

export function pageOf(sentences: Sentence[]): Page {
  const upper = upToEnd(sentences);
  if (upper.filter(isControl).length < FEWEST_CONTROLS) return { ad: upper, summary: [] };
  const lines = upper.filter((sentence) => !isControl(sentence) && !isEnd(sentence));
  const prose = proseAt(lines);
  const marked = lines.findIndex((sentence) => isAmong(START, sentence));
  const start = prose >= 0 && prose < marked && !/^full /i.test(lines[marked]?.text ?? '') ? -1 : marked;
  const top = lines.slice(0, start < 0 ? Math.max(prose, 0) || undefined : start);
  const title = Math.max(
    0,
    top.findIndex(({ text }) => JOB_NAME.test(text)),
  );
  if (start <= title) return { ad: lines.slice(title), summary: [] };
  return { ad: [...lines.slice(title, title + 1), ...lines.slice(start)], summary: lines.slice(title + 1, start) };
}
