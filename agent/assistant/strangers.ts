/** People who are named in a message or a note and are not in the library: a hiring manager, a referee, somebody erased. */
import phrases from '../../data/assistant/names.txt?raw';
import { type Passage, passagesOf } from '../matching/document/spans.ts';
import { blackOut } from '../matching/masking/resume-mask.ts';
import { isAlsoName, isOrdinary, plainWordsIn, wordsIn } from '../matching/masking/words.ts';
import { NOTE_FIELDS } from './guards/guards.ts';
import { openPhrasebook, spaced } from './phrases.ts';

/** "Ask Priya M. Raman", "Seán O'Brien-Reyes" */
const CAPITALISED_RUN =
  /(?<![\p{L}\p{M}])(?:\p{Lu}(?:[\p{Ll}\p{M}][\p{L}\p{M}]*|\.|(?=['’]\p{Lu}))(?:[ '’-](?=\p{Lu}))?)+/gu;
const CONTEXT_LENGTH = 40;

/** Blacks out their names, for a language model. */
export interface StrangerMask {
  inText(text: string): string;
  /** In the notes of a tool's result, which stays valid JSON. */
  inResult(json: string): string;
}

/** `jobs` gives their titles and companies, whose words are nobody's name. */
export function createStrangerMask(jobs: string): StrangerMask {
  const book = openPhrasebook(phrases);
  const ofJobs = new Set(plainWordsIn(jobs));
  const leadsToName = (plain: string): boolean => book.has('before a stranger', spaced(plain));
  const mayName = (plain: string): boolean =>
    !ofJobs.has(plain) && !leadsToName(plain) && (isAlsoName(plain) || !isOrdinary(plain));

  function namesIn(text: string, run: Passage): Passage[] {
    const words = wordsIn(run.text, run.start).filter(({ plain }) => mayName(plain));
    const [first, last] = [words[0], words.at(-1)];
    if (!first || !last) return [];
    const before = spaced(text.slice(Math.max(0, first.start - CONTEXT_LENGTH), first.start));
    const after = text.slice(last.end, last.end + CONTEXT_LENGTH);
    if (book.has('before a stranger', before)) return words;
    const isThing = book.has('before a thing', before) || book.has('before a search', before);
    if (isThing || book.has('after a thing', spaced(after))) return [];
    const acts = /^['’]s\b/.test(after) || book.has('what a person does', spaced(after));
    return words.length > 1 || (acts && !book.has('everyday', spaced(first.text))) ? words : [];
  }

  function inText(text: string): string {
    const names = passagesOf(text, CAPITALISED_RUN).flatMap((run) => namesIn(text, run));
    return blackOut(text, names);
  }
  const inNote = (field: string, value: unknown): unknown =>
    NOTE_FIELDS.has(field) && typeof value === 'string' ? inText(value) : value;

  return { inText, inResult: (json) => JSON.stringify(JSON.parse(json), inNote) };
}
