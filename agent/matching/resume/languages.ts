import type { Span } from '../../../common/document.ts';
import { indexAt, matchesOf, type Passage, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { anyEntry, wordList } from '../language/word-list.ts';
import type { Section, SpokenLanguage } from './profile.ts';

const { LEVEL, SPOKEN, THEN_LEVEL, THEN_LANGUAGE, AS_ADJECTIVE, AFTER_LEVEL, CELL, COLUMNS, NO, SPEAKING } =
  ENGLISH.patterns.spokenLanguages;

const NAME = new RegExp(`\\b${anyEntry(wordList(ENGLISH.lists.languages))}\\b`, 'gi');
const REACH = 60;
/** In characters: how far a table's headings, or the end of a row, may lie from a language. */
const TABLE_REACH = 400;

type Level = Passage & { level: SpokenLanguage['level'] };

function levelsIn(text: string, start: number, end: number): Level[] {
  return matchesOf(text.slice(start, end), LEVEL).map(({ index, 0: found, 1: basic, 2: working }) => {
    const aboveBasic = working ? 'working' : 'fluent';
    return {
      start: start + index,
      end: start + index + found.length,
      text: found,
      level: basic ? 'basic' : aboveBasic,
    };
  });
}

/** "Spanish (basic)" or "fluent in English and Spanish". In "English (fluent), Spanish" the level is English's alone. */
function levelOf(text: string, name: Span, claimed: number): Level | undefined {
  const [after] = levelsIn(text, name.end, name.end + REACH);
  const opensNext = after && AFTER_LEVEL.exec(text.slice(after.end, after.end + 20))?.[1]?.search(NAME) === 0;
  const between = after ? text.slice(name.end, after.start) : '';
  if (after && THEN_LEVEL.test(between) && !(opensNext && between !== ' ')) return after;
  const before = levelsIn(text, Math.max(claimed, name.start - REACH), name.start).at(-1);
  return before && THEN_LANGUAGE.test(text.slice(before.end, name.start).replace(NAME, '')) ? before : undefined;
}

/** Whether its row in a table answers No under "Speak" or, where nothing says which cell that is, in every cell. */
function isUnspoken(text: string, { start, end }: Span): boolean {
  const cells = matchesOf(text.slice(end, end + TABLE_REACH), CELL);
  const isNo = (cell: RegExpExecArray): boolean => NO.test(cell[2] ?? '');
  const labelled = cells.find(([, label = '']) => SPEAKING.test(label));
  if (labelled) return isNo(labelled);
  if (cells.length < 2 || cells.some(([, label]) => label)) return false;
  const headings = matchesOf(text.slice(Math.max(0, start - TABLE_REACH), start), COLUMNS).at(-1)?.[0] ?? '';
  const spoken = cells[headings.split(/\W+/).findIndex((heading) => SPEAKING.test(heading))];
  return spoken ? isNo(spoken) : cells.every(isNo);
}

export function readLanguages(
  text: string,
  sections: readonly Section[],
  sentences: readonly Span[],
): SpokenLanguage[] {
  const found = new Map<string, SpokenLanguage>();
  let claimed = 0;
  for (const name of passagesOf(text, NAME)) {
    const sentence = sentences[indexAt(sentences, name.start)];
    if (!sentence || isUnspoken(text, name)) continue;
    const level = levelOf(text, name, claimed);
    if (level && level.start >= name.end) claimed = level.end;
    const section = sections[indexAt(sections, name.start)]?.kind;
    const isAdjective = level?.start !== name.end + 1 && AS_ADJECTIVE.test(text.slice(name.end, name.end + 12));
    const isLanguage =
      section === 'skills' ||
      (section !== 'education' && (level !== undefined || SPOKEN.test(text.slice(sentence.start, sentence.end))));
    const language = name.text.toLowerCase();
    if ((section === 'languages' || (isLanguage && !isAdjective)) && !found.get(language)?.level) {
      const span = {
        start: Math.min(sentence.start, level?.start ?? sentence.start),
        end: Math.max(sentence.end, level?.end ?? 0),
      };
      found.set(language, { language, level: level?.level ?? null, span });
    }
  }
  return [...found.values()];
}
