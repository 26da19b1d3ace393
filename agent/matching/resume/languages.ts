import type { Span } from '../../../common/document.ts';
import { indexAt, matchesOf, type Passage, passagesOf } from '../document/spans.ts';
import { ENGLISH } from '../language/english.ts';
import { anyOf, pattern } from '../language/pattern.ts';
import { anyEntry, wordList } from '../language/word-list.ts';
import type { Section, SpokenLanguage } from './profile.ts';

const NAME = new RegExp(`\\b${anyEntry(wordList(ENGLISH.lists.languages))}\\b`, 'gi');

const BASIC = /basic|beginner|beginning|elementary|limited(?: working)?|some|a little|learning|a[12]/;
const WORKING = /conversational|conversant|intermediate|(?:professional )?working|good|moderate|b[12]/;
const FLUENT =
  /fluent(?:ly)?|fluency|native|mother tongue|first language|(?:bi|tri|multi)-?lingual|proficient|advanced|full professional|excellent|c[12]/;
const LEVEL = pattern('gi', /\b/, anyOf(pattern('', '(', BASIC, ')'), pattern('', '(', WORKING, ')'), FLUENT), /\b/);
/** Away from Languages, these show that "French" is a language and not a cuisine. */
const SPOKEN =
  /\b(?:languages?|speaks?|speaker|spoken|fluen\w+|\w+lingual|mother tongue|conversational|translat\w+|interpret\w+|[a-c][12])\b/i;
/** What may stand between a language and the level after it: "Spanish (", "Spanish – ". */
const THEN_LEVEL = /^[\s:(|–—-]{0,9}(?:(?:language|chinese|level|spoken|written|and|at|is)[\s:(]{1,2}){0,3}$/i;
/** What may stand between a level and its language, other languages aside: "fluent in written ", "basic ". */
const THEN_LANGUAGE =
  /^(?:[\s:,/&()-]|\b(?:in|and|both|of|s|written|spoken|verbal|oral|speaker|knowledge|proficiency|command|level|languages?)\b)*$/i;
/** A language as an adjective: "French cuisine", "English teacher". */
const AS_ADJECTIVE =
  /^ (?!and|or|with|at|in|to|for|as|language|speak|spoken|written|fluen|native|level|prof|trans|interp)[a-z]{3}/;
const REACH = 60;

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
  const opensNext = after && /^ (?:in )?([a-z]+)/i.exec(text.slice(after.end, after.end + 20))?.[1]?.search(NAME) === 0;
  const between = after ? text.slice(name.end, after.start) : '';
  if (after && THEN_LEVEL.test(between) && !(opensNext && between !== ' ')) return after;
  const before = levelsIn(text, Math.max(claimed, name.start - REACH), name.start).at(-1);
  return before && THEN_LANGUAGE.test(text.slice(before.end, name.start).replace(NAME, '')) ? before : undefined;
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
    if (!sentence) continue;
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
