import type { Span } from '../../../common/document.ts';
import { blank, merge } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import type { Profile } from '../resume/profile.ts';
import type { Occurrence, Searcher } from './searcher.ts';

/** A stretch of a resume, with what the query found in it. */
export interface Snippet {
  text: string;
  /** In order, without overlap. */
  marks: Span[];
}

const { PLURAL_PRONOUN } = ENGLISH.patterns.person;

const MOST_SNIPPETS = 2;
/** In characters: about one line of the results, with the first mark early enough to be seen in a narrow window. */
const LENGTH = 150;
const LEAD_IN = 60;
/** All that the model reads of a sentence, since any of it may be what was near. */
const PASSAGE_LENGTH = 400;
/** So short a line gives no context. */
const BARE = 25;

interface Excerpt extends Span {
  sentence: Span;
  found: Occurrence[];
}

/** Without what is personal, but for the pronouns that a sentence needs and that give nothing away. */
function shownText(text: string, { personal }: Profile): string {
  const hidden = personal.filter(({ start, end }) => !PLURAL_PRONOUN.test(text.slice(start, end)));
  return blank(text, hidden);
}

/** The whole resume, as it was read. `passage` is marked too. */
export function markedText(text: string, profile: Profile, searcher: Searcher, passage?: Span): Snippet {
  return { text, marks: merge([...searcher.occurrences(text, profile), ...(passage ? [passage] : [])]) };
}

/** One passage, without the name or contact details, and with the query's terms marked in it. */
export function passageSnippet(original: string, profile: Profile, searcher: Searcher, passage: Span): Snippet {
  const text = shownText(original, profile);
  const { end } = around({ start: passage.start, end: passage.start }, passage, text, PASSAGE_LENGTH);
  const found = searcher.occurrences(text, profile).filter((each) => each.start >= passage.start && each.end <= end);
  return snippetOf(text, { start: passage.start, end, sentence: passage, found });
}

/** The few lines that between them show most of the query's terms. They hold no name or contact details. */
export function snippetsOf(original: string, profile: Profile, searcher: Searcher): Snippet[] {
  const text = shownText(original, profile);
  let excerpts = excerptsOf(text, profile.sentences, searcher.occurrences(text, profile));
  const shown = new Set<number>();
  const news = ({ found }: Excerpt): number => new Set(found.flatMap(({ term }) => (shown.has(term) ? [] : term))).size;
  const lowerCased = ({ start, end }: Excerpt): string => text.slice(start, end).toLowerCase();
  // Among equals, a sentence says more than a lone "RN".
  const worth = (excerpt: Excerpt): number => 2 * news(excerpt) + Number(excerpt.end - excerpt.start > BARE);

  const chosen: Excerpt[] = [];
  while (chosen.length < MOST_SNIPPETS && excerpts.length > 0) {
    const best = excerpts.reduce((leader, excerpt) => (worth(excerpt) > worth(leader) ? excerpt : leader));
    for (const { term } of best.found) shown.add(term);
    chosen.push(best);
    excerpts = excerpts.filter((other) => lowerCased(other) !== lowerCased(best));
  }
  return chosen.map((excerpt) => snippetOf(text, excerpt));
}

function excerptsOf(text: string, sentences: Span[], occurrences: Occurrence[]): Excerpt[] {
  const excerpts: Excerpt[] = [];
  let next = 0;
  for (const occurrence of occurrences) {
    while ((sentences[next]?.end ?? Number.POSITIVE_INFINITY) <= occurrence.start) next++;
    const [sentence, last] = [sentences[next], excerpts.at(-1)];
    if (!sentence || occurrence.start < sentence.start) continue;
    if (last && occurrence.start < last.end) {
      last.found.push(occurrence);
      last.end = Math.max(last.end, occurrence.end);
    } else excerpts.push({ ...around(occurrence, sentence, text), sentence, found: [occurrence] });
  }
  return excerpts;
}

/** The sentence, or as many of its whole words as fit. */
function around(occurrence: Span, sentence: Span, text: string, length = LENGTH): Span {
  let start = Math.max(sentence.start, occurrence.start - LEAD_IN);
  let end = Math.max(occurrence.end, Math.min(sentence.end, start + length));
  while (start > sentence.start && start < occurrence.start && /\S/.test(text.charAt(start - 1))) start++;
  while (end < sentence.end && end > occurrence.end && /\S/.test(text.charAt(end))) end--;
  return { start, end };
}

function snippetOf(text: string, { start, end, sentence, found }: Excerpt): Snippet {
  const flat = (from: number, to: number): string => text.slice(from, to).replace(/\s+/g, ' ');
  const snippet: Snippet = { text: start > sentence.start ? '…' : '', marks: [] };
  let copied = start;
  for (const mark of merge(found)) {
    snippet.text += copied === start ? flat(copied, mark.start).trimStart() : flat(copied, mark.start);
    const marked = flat(mark.start, mark.end);
    snippet.marks.push({ start: snippet.text.length, end: snippet.text.length + marked.length });
    snippet.text += marked;
    copied = mark.end;
  }
  const rest = flat(copied, end).trimEnd();
  snippet.text += (copied === start ? rest.trimStart() : rest) + (end < sentence.end ? '…' : '');
  return snippet;
}
