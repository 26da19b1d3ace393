/** The maker that a requirement names. Without it, the rest is another thing: "Komatsu loaders". */
import makesFile from '../../../data/evidence/makes.txt?raw';
import type { Token } from '../language/tokeniser.ts';
import { wordList } from '../language/word-list.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';

const MAKES = [...wordList(makesFile)].map((names) => names.toLowerCase().split(' | '));

/** What else shows the make: its other names, and its products, as "TIA Portal" does Siemens. Null for any other word. */
export function signsOfMake({ word, letterCase }: Token, vocabulary: Vocabulary): string[] | null {
  const isCalledSo = (name: string): boolean => name.split(' ')[0] === word;
  const names = letterCase === 'lower' ? undefined : MAKES.find((each) => each.some(isCalledSo));
  if (!names) return null;
  const products = vocabulary.terms.filter(({ spellings }) =>
    spellings.some(({ text }) => text.toLowerCase().startsWith(`${names[0]} `)),
  );
  return [...names, ...products.flatMap(({ spellings }) => spellings.map(({ text }) => text))];
}
