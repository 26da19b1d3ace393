/** Titles that a resume names as such: after a label, in a table's column, or after "working as". */

import { overlaps } from '../../document/spans.ts';
import { ENGLISH } from '../../language/english.ts';
import { namesJob } from '../../language/job-titles.ts';
import type { Word } from '../words.ts';
import type { HeadingWord } from './heading-words.ts';
import type { Phrase } from './phrases.ts';

const { ARTICLES, JOINING } = ENGLISH.patterns.roles;

/** People also "work as a team member". */
const CHANCE = { labelled: 0.9, inSentence: 0.3 };
/** From this chance, the learnt weights know better where the title ends. */
const FOUND = 0.15;
/** A longer value is an account of the work: "Role: Erection and commissioning of the plant". */
const LONGEST = 5;

/** The words from this one to the end of their piece, or to an "at" or a "with". */
function valueFrom({ piece, place }: HeadingWord): Word[] {
  const rest = piece.words.slice(place);
  const words = ARTICLES.has(rest[0]?.key ?? '') ? rest.slice(1) : rest;
  const end = words.findIndex(({ kind, key }) => ['link', 'date', 'range'].includes(kind) && !JOINING.has(key));
  return end < 0 ? words : words.slice(0, end);
}

function opensTitle({ label, line }: HeadingWord, before: HeadingWord | undefined): boolean {
  if (label === 'column-title') return before?.label !== label || before.line !== line;
  return label === 'title' ? before?.label !== label : before?.word.key === 'as' && before.isAfterWorked;
}

function findStated(text: string, words: readonly HeadingWord[]): Phrase[] {
  return words
    .filter((own, index) => opensTitle(own, words[index - 1]))
    .flatMap((own) => {
      const value = valueFrom(own);
      const [first, last] = [value[0], value.at(-1)];
      if (!first || !last || value.length > LONGEST) return [];
      const isTitle =
        namesJob(text.slice(first.start, last.end)) || (own.label === 'column-title' && last.kind === 'work');
      const { line } = own;
      return isTitle
        ? {
            field: 'title',
            start: first.start,
            end: last.end,
            line,
            lastLine: line,
            chance: own.label.endsWith('title') ? CHANCE.labelled : CHANCE.inSentence,
            isStated: true,
          }
        : [];
    });
}

/** A title that is stated is likely, however rare its words are. */
export function withStated(text: string, titles: readonly Phrase[], words: readonly HeadingWord[]): Phrase[] {
  const phrases = new Set(titles);
  for (const stated of findStated(text, words)) {
    const rivals = titles.filter((title) => overlaps([stated], title));
    const found = rivals.find(({ chance }) => chance > FOUND);
    for (const rival of found ? [found] : rivals) phrases.delete(rival);
    phrases.add(found ? { ...found, chance: Math.max(found.chance, stated.chance), isStated: true } : stated);
  }
  return [...phrases].sort((a, b) => a.start - b.start);
}
