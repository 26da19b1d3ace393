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
  /** Where each `<name>` began and ended. */
  kept: Map<string, [number, number]>;
}

/** Offers `rest` each place where it could end, the likeliest first, until one is accepted. */
export type Matcher = (reading: PhraseMatch, at: number, rest: (end: number) => boolean) => boolean;

const TOKEN = /\{[a-z_ -]+\}|[()|?^$!]|[^\s()|?^$!{]+/g;
const PLAIN_WORD = /^[^*#[]+$/;
const LONGEST_GAP = 4;

const nothing: Matcher = (_, at, rest) => rest(at);

function oneWord(fits: (word: string) => boolean): Matcher {
  return ({ words }, at, rest) => at < words.length && fits(words[at] ?? '') && rest(at + 1);
}

function wordLike(written: string): Matcher {
  const wanted = written.toLowerCase();
  if (PLAIN_WORD.test(wanted)) return oneWord((word) => word === wanted);
  const pattern = new RegExp(`^${wanted.replace(/[.+]/g, '\\$&').replaceAll('*', '[^;]*').replaceAll('#', '\\d')}$`);
  return oneWord((word) => pattern.test(word));
}

const gap: Matcher = ({ words }, at, rest) => {
  for (let end = at; end <= Math.min(at + LONGEST_GAP, words.length); end++) {
    if (rest(end)) return true;
    if (words[end] === ';') break;
  }
  return false;
};

function keeping(name: string): Matcher {
  return ({ words, kept }, at, rest) => {
    for (let end = at + 1; end <= words.length; end++) {
      kept.set(name, [at, end]);
      if (rest(end)) return true;
    }
    kept.delete(name);
    return false;
  };
}

export function anyOf(choices: Matcher[]): Matcher {
  return (reading, at, rest) => choices.some((choice) => choice(reading, at, rest));
}

function followedBy(first: Matcher, second: Matcher): Matcher {
  return (reading, at, rest) => first(reading, at, (end) => second(reading, end, rest));
}

export function matcherOf(phrase: string, groupNamed: (name: string) => Matcher): Matcher {
  const tokens: string[] = phrase.match(TOKEN) ?? [];
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() === token;

  function part(): Matcher {
    const token = tokens.shift() ?? '';
    if (token === '(') return choice();
    if (token === '~') return gap;
    if (token === '^') return (_, at, rest) => at === 0 && rest(at);
    if (token === '$') return ({ words }, at, rest) => at === words.length && rest(at);
    if (token.startsWith('{')) return groupNamed(token.slice(1, -1));
    if (token.startsWith('<')) return keeping(token.slice(1, -1));
    if (token !== '!') return wordLike(token);
    const unwanted = part();
    return (reading, at, rest) => !unwanted(reading, at, () => true) && rest(at);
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
