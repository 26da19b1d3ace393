/** The names of the people in the library, and where a text uses them. */
import { wordsOf as plainWordsOf } from '../../common/identity/names.ts';
import { mapPolitely } from '../../common/sequences.ts';
import phrases from '../../data/assistant/names.txt?raw';
import { blackOut, wordsOfFile } from '../matching/masking/resume-mask.ts';
import { allowedWords, isAlsoName, isOrdinary } from '../matching/masking/words.ts';
import { openPhrasebook, spaced } from './phrases.ts';

export interface Listed {
  id: string;
  name: string | null;
  title: string | null;
  file: string;
}

export interface Roster {
  get(id: string): Listed | undefined;
  /** Puts ids in place of whole names. A name that fits several people becomes "C-3|C-9". */
  hideFullNames(text: string): string;
  /** Also a first name or a surname by itself, as people write in a chat or a note. */
  hideNames(text: string): string;
  /** Blacks out, letter for letter, each word of anybody's name that is left: "worked at Morgan" names nobody, but may. */
  blackOutNames(text: string): string;
}

interface MessageWord {
  plain: string;
  start: number;
  end: number;
}

/** "O'Brien" is one word; "Ruiz's" and "Okonkwo-Reyes" are two. */
const WORD = /[\p{L}\p{M}]+(?:['’]\p{L}{2,})?/gu;
/** Between the words of one name: "Ana M. Ruiz", "ana_ruiz", "Ruiz, Ana". */
const WITHIN_A_NAME = /^[\s,._\p{Pd}]{1,3}$/u;
const CONTEXT_LENGTH = 40;
/** In JSON, the word after a line break follows the "n" of its escape. */
const ESCAPE = /\\[nrt](?=\p{Lu})/gu;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;

function wordsOf(text: string): MessageWord[] {
  return [...text.matchAll(WORD)].map(({ 0: written, index }) => ({
    plain: plainWordsOf(written).join(''),
    start: index,
    end: index + written.length,
  }));
}

/** `byWord` has the ids of those whose name holds each word. */
async function indexOf(people: Listed[]): Promise<{ byId: Map<string, Listed>; byWord: Map<string, string[]> }> {
  const [byId, byWord] = [new Map<string, Listed>(), new Map<string, string[]>()];
  await mapPolitely(people, (person) => {
    byId.set(person.id, person);
    for (const word of new Set(wordsOf(person.name ?? '').map(({ plain }) => plain))) {
      if (word.length > 1 && !byWord.get(word)?.push(person.id)) byWord.set(word, [person.id]);
    }
  });
  return { byId, byWord };
}

/** Where no name was read, or only words such as "Curriculum Vitae", the file's name is likely to hold it. */
function unreadNames(people: Listed[]): string[] {
  const isUnread = ({ name }: Listed): boolean =>
    plainWordsOf(name ?? '').every((word) => allowedWords().general.has(word));
  const extensionless = (file: string): string => file.replace(/\.\w+$/, '');
  return people
    .filter(isUnread)
    .flatMap(({ file }) => wordsOfFile(extensionless(file)).filter(({ length }) => length > 2));
}

/** `isWorkWord` knows the skills and trades that are also names, such as Jenkins and Cook. */
export async function createRoster(people: Listed[], isWorkWord: (word: string) => boolean): Promise<Roster> {
  const book = openPhrasebook(phrases);
  const everyday = new Set(book.entries('everyday'));
  const { byId, byWord } = await indexOf(people);
  let unread: Set<string> | undefined;

  /** The longest run of words from `first` that are all in somebody's name, initials aside. */
  function longestName(text: string, words: MessageWord[], first: number): { ids: string[]; last: number } {
    let found = { ids: byWord.get(words[first]?.plain ?? '') ?? [], last: first };
    for (let at = first + 1; found.ids.length > 0; at++) {
      const word = words[at];
      if (!word || !WITHIN_A_NAME.test(text.slice(words[at - 1]?.end, word.start))) break;
      if (word.plain.length === 1) continue;
      const owners = new Set(byWord.get(word.plain));
      const ids = found.ids.filter((id) => owners.has(id));
      if (ids.length === 0) break;
      found = { ids, last: at };
    }
    return found;
  }

  function isNameByItself(text: string, { plain, start, end }: MessageWord): boolean {
    const before = spaced(text.slice(Math.max(0, start - CONTEXT_LENGTH), start));
    const after = text.slice(end, end + CONTEXT_LENGTH);
    if (/^['’]s\b/.test(after) && !everyday.has(plain)) return true;
    if (book.has('before a thing', before) || book.has('after a thing', spaced(after))) return false;
    const [isWork, isCapitalised] = [isWorkWord(plain), CAPITALISED.test(text.slice(start, end))];
    if (!isWork && !everyday.has(plain) && !allowedWords().general.has(plain)) return true;
    const [follows, leads] = [book.has('before a person', before), book.has('after a person', spaced(after))];
    if (!isCapitalised) return !isWork && isAlsoName(plain) && (follows || before === ' ') && leads;
    return follows || (book.has('what a person does', spaced(after)) && (isAlsoName(plain) || !everyday.has(plain)));
  }

  function mayBeName(text: string, { plain, start, end }: MessageWord): boolean {
    unread ??= new Set(unreadNames(people));
    if (!byWord.has(plain) && !unread.has(plain)) return false;
    if (!isOrdinary(plain)) return true;
    if (!isAlsoName(plain) || isWorkWord(plain) || !/^\p{Lu}/u.test(text.slice(start, end))) return false;
    return !book.has('after a verb', spaced(text.slice(end, end + CONTEXT_LENGTH)));
  }

  function hide(text: string, loneWords: boolean): string {
    const words = wordsOf(text);
    let hidden = '';
    let copied = 0;
    for (const [at, word] of words.entries()) {
      if (word.start < copied) continue;
      const { ids, last } = longestName(text, words, at);
      if (ids.length === 0 || (last === at && !(loneWords && isNameByItself(text, word)))) continue;
      hidden += text.slice(copied, word.start) + ids.join('|');
      copied = words[last]?.end ?? word.end;
    }
    return hidden + text.slice(copied);
  }

  return {
    get: (id) => byId.get(id),
    hideFullNames: (text) => hide(text, false),
    hideNames: (text) => hide(text, true),
    blackOutNames(text) {
      const words = wordsOf(text.replace(ESCAPE, '  '));
      return blackOut(
        text,
        words.filter((word) => mayBeName(text, word)),
      );
    },
  };
}
