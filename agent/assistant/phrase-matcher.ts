/**
 * The small pattern language of data/assistant, matched word by word in any letter case.
 * As regular expressions, the same phrases took seconds to compile.
 *
 *   (a|b c)  a choice         word?   may be missing    rank*  any ending      ##  two digits
 *   {group}  any of a group   ~       up to four words  <name> words to keep   !x  not followed by x
 *   ;        a comma or dash  ^ $     start and end     [sz]   one of these letters
 */

export interface PhraseMatch {
  /** In lower case. */
  words: string[];
  /** Of each word. */
  openings: string[];
  /** Where each `<name>` began and ended. */
  kept: Map<string, [number, number]>;
}

export interface Matcher {
  /** Offers `rest` each place where it could end, the likeliest first, until one is accepted. */
  fits(reading: PhraseMatch, at: number, rest: (end: number) => boolean): boolean;
  /** Of the words that it could take first. Most phrases are passed over by these alone. */
  openings(): ReadonlySet<string>;
}

const TOKEN = /\{[a-z_ -]+\}|[()|?^$!]|[^\s()|?^$!{]+/g;
const PLAIN_WORD = /^[^*#[]+$/;
const LONGEST_GAP = 4;
/** Among openings. No word has a space. */
const [ANY_WORD, NO_WORD] = ['any word', 'no word'];

export const openingOf = (word: string): string => word.slice(0, 3);

/** Whether it has to be tried wherever it stands. */
export const opensAnyhow = (openings: ReadonlySet<string>): boolean => openings.has(ANY_WORD) || openings.has(NO_WORD);

/** The openings are asked for late, since a phrase may use the group that it is in. */
function matcher(openingsOf: () => Iterable<string>, fits: Matcher['fits']): Matcher {
  let openings: Set<string> | undefined;
  return { fits, openings: () => (openings ??= new Set(openingsOf())) };
}

function takingNoWord(holds: (reading: PhraseMatch, at: number) => boolean): Matcher {
  return matcher(
    () => [NO_WORD],
    (reading, at, rest) => holds(reading, at) && rest(at),
  );
}

const nothing = takingNoWord(() => true);

function oneWord(opening: string, fits: (word: string) => boolean): Matcher {
  return matcher(
    () => [PLAIN_WORD.test(opening) ? opening : ANY_WORD],
    ({ words }, at, rest) => at < words.length && fits(words[at] ?? '') && rest(at + 1),
  );
}

function wordLike(written: string): Matcher {
  const wanted = written.toLowerCase();
  if (PLAIN_WORD.test(wanted)) return oneWord(openingOf(wanted), (word) => word === wanted);
  const pattern = new RegExp(`^${wanted.replace(/[.+]/g, '\\$&').replaceAll('*', '[^;]*').replaceAll('#', '\\d')}$`);
  return oneWord(openingOf(wanted), (word) => pattern.test(word));
}

const gap = matcher(
  () => [ANY_WORD],
  ({ words }, at, rest) => {
    for (let end = at; end <= Math.min(at + LONGEST_GAP, words.length); end++) {
      if (rest(end)) return true;
      if (words[end] === ';') break;
    }
    return false;
  },
);

function keeping(name: string): Matcher {
  return matcher(
    () => [ANY_WORD],
    ({ words, kept }, at, rest) => {
      for (let end = at + 1; end <= words.length; end++) {
        kept.set(name, [at, end]);
        if (rest(end)) return true;
      }
      kept.delete(name);
      return false;
    },
  );
}

/** For each opening, the choices that are worth trying there, in their order. `ANY_WORD` has those for any other. */
function byOpening(choices: Matcher[]): Map<string, Matcher[]> {
  const lists = new Map<string, Matcher[]>([[ANY_WORD, []]]);
  for (const choice of choices) {
    for (const opening of opensAnyhow(choice.openings()) ? lists.keys() : choice.openings()) {
      if (!lists.get(opening)?.push(choice)) lists.set(opening, [...(lists.get(ANY_WORD) ?? []), choice]);
    }
  }
  return lists;
}

export function anyOf(choices: Matcher[]): Matcher {
  let lists: Map<string, Matcher[]> | undefined;
  return matcher(
    () => choices.flatMap((choice) => [...choice.openings()]),
    (reading, at, rest) => {
      lists ??= byOpening(choices);
      const worthTrying = lists.get(reading.openings[at] ?? ANY_WORD) ?? lists.get(ANY_WORD) ?? [];
      return worthTrying.some((choice) => choice.fits(reading, at, rest));
    },
  );
}

function followedBy(first: Matcher, second: Matcher): Matcher {
  return matcher(
    () => [...first.openings()].flatMap((opening) => (opening === NO_WORD ? [...second.openings()] : opening)),
    (reading, at, rest) => first.fits(reading, at, (end) => second.fits(reading, end, rest)),
  );
}

export function matcherOf(phrase: string, groupNamed: (name: string) => Matcher): Matcher {
  const tokens: string[] = phrase.match(TOKEN) ?? [];
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() === token;

  function part(): Matcher {
    const token = tokens.shift() ?? '';
    if (token === '(') return choice();
    if (token === '~') return gap;
    if (token === '^') return takingNoWord((_, at) => at === 0);
    if (token === '$') return takingNoWord(({ words }, at) => at === words.length);
    if (token.startsWith('{')) return groupNamed(token.slice(1, -1));
    if (token.startsWith('<')) return keeping(token.slice(1, -1));
    if (token !== '!') return wordLike(token);
    const unwanted = part();
    return takingNoWord((reading, at) => !unwanted.fits(reading, at, () => true));
  }

  function sequence(): Matcher {
    const parts: Matcher[] = [];
    while (tokens.length > 0 && tokens[0] !== '|' && tokens[0] !== ')') {
      const next = part();
      parts.push(takes('?') ? anyOf([next, nothing]) : next);
    }
    return parts.length === 0 ? nothing : parts.reduceRight((later, first) => followedBy(first, later));
  }

  function choice(): Matcher {
    const choices = [sequence()];
    while (takes('|')) choices.push(sequence());
    takes(')');
    return anyOf(choices);
  }

  return sequence();
}
