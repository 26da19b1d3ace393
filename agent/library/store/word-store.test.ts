import { expect, it, onTestFinished } from 'vitest';
import { Tokeniser } from '../../matching/language/tokeniser.ts';
import { openIndex } from './schema.ts';
import { createWordStore } from './word-store.ts';

it('keeps a word until the last text that has it is gone', () => {
  const index = openIndex(':memory:');
  onTestFinished(() => index.close());
  const words = createWordStore(index, () => new Tokeniser());
  const [first, second] = ['Quillfeather quilted, and quilted', 'Quilted in Québec'];
  words.add([first, second]);
  expect(words.startingWith('qu')).toEqual(['quebec', 'quillfeather', 'quilted']);
  words.remove([first]);
  expect(words.startingWith('qui')).toEqual(['quilted']);
  words.remove([second]);
  expect(words.startingWith('')).toEqual([]);
});
