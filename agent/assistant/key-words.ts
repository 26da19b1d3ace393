import { stem } from 'porter2';
import idleWords from '../../data/assistant/idle-words.txt?raw';
import { fold } from '../matching/language/fold.ts';
import { wordList } from '../matching/language/word-list.ts';

const WORD = /[\p{L}\d][\p{L}\d+#]*/gu;
const IDLE = wordList(idleWords);

/** The stems of the words that say what a text is about, each once. */
export function keyWordsOf(text: string): string[] {
  const words =
    fold(text)
      .replace(/['’]s?/g, '')
      .match(WORD) ?? [];
  return [...new Set(words.filter((word) => !IDLE.has(word)).map(stem))];
}
