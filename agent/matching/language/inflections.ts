/** The grammatical forms of one word. A stem is wider: "designer" and "designed" share theirs. */
import irregularForms from '../../../data/text/irregular-forms.txt?raw';
import { ENGLISH } from './english.ts';
import { JOB_NAME } from './job-titles.ts';
import { wordList } from './word-list.ts';

/** The words that have a form in `group`, by each of their forms. */
function irregular(group: string): Map<string, string[]> {
  const words = [...wordList(irregularForms, group)].map((forms) => forms.split(' '));
  return new Map(words.flatMap((forms) => forms.map((form) => [form, forms])));
}

const IRREGULAR_NOUNS = irregular('nouns');
const IRREGULAR_VERBS = irregular('verbs');

type Ending = [ending: RegExp, inItsPlace: string];

/** "audits", "processes", "studies" */
const PLURAL_ENDINGS: Ending[] = [
  [/(?<!s)s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/ies$/, 'y'],
];
/** "audited", "managing", "planned", "studied" */
const VERB_ENDINGS: Ending[] = [
  [/(?:ed|ing)$/, ''],
  [/(?:ed|ing)$/, 'e'],
  [/(.)\1(?:ed|ing)$/, '$1'],
  [/ied$/, 'y'],
];
/** "study", but not "survey" */
const Y_AFTER_CONSONANT = /(?<=[^aeiou])y$/;

/**
 * A folded word in each of its forms, in American spelling. Some may be no words, and find nothing.
 * The name of a job is only a noun: "nursing", "tailored" and "piloted" do not say who somebody is.
 */
export function inflectionsOf(written: string): string[] {
  const word = ENGLISH.respell(written);
  if (namesJob(word)) return [...new Set(singularsOf(word).flatMap(nounFormsOf))];

  const plain = [
    ...singularsOf(word),
    ...without(VERB_ENDINGS, word),
    ...(IRREGULAR_VERBS.get(word)?.slice(0, 1) ?? []),
  ];
  const forms = [...new Set(plain)].flatMap((each) => [...nounFormsOf(each), ...verbFormsOf(each)]);
  return [...new Set(forms)].filter((form) => !namesJob(form));
}

function namesJob(word: string): boolean {
  return singularsOf(word).some((singular) => JOB_NAME.test(singular));
}

function singularsOf(word: string): string[] {
  return [IRREGULAR_NOUNS.get(word)?.[0] ?? word, ...without(PLURAL_ENDINGS, word)];
}

/** The stemmer knows which guesses are other words: "caring" is not of "car", nor "marketing" of "market". */
function ofSameStem(word: string, guesses: string[]): string[] {
  if (guesses.length === 0) return [];
  const stem = ENGLISH.stem(word);
  return [...new Set(guesses)].filter((guess) => ENGLISH.stem(guess) === stem);
}

function without(endings: Ending[], word: string): string[] {
  const guesses = endings.flatMap(([ending, rest]) => (ending.test(word) ? word.replace(ending, rest) : []));
  return ofSameStem(word, guesses);
}

function nounFormsOf(singular: string): string[] {
  const plurals = [
    `${singular}s`,
    singular.replace(/(?<=[sxzo]|[cs]h)$/, 'es'),
    singular.replace(Y_AFTER_CONSONANT, 'ies'),
  ];
  return [singular, ...ofSameStem(singular, plurals), ...(IRREGULAR_NOUNS.get(singular) ?? [])];
}

function verbFormsOf(plain: string): string[] {
  const starts = [plain, plain.replace(/e$/, ''), plain + plain.slice(-1), plain.replace(Y_AFTER_CONSONANT, 'i')];
  const guesses = starts.flatMap((start) => [`${start}ed`, `${start}ing`]);
  return [...ofSameStem(plain, guesses), ...(IRREGULAR_VERBS.get(plain)?.slice(1) ?? [])];
}
