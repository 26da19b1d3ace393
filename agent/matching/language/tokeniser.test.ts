import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import wordFamilies from '../../../data/text/word-families.txt?raw';
import { linesOf } from './lines.ts';
import { Tokeniser } from './tokeniser.ts';

const tokeniser = new Tokeniser();
const wordsIn = (text) => tokeniser.tokenise(text).map(({ word }) => word);

describe('the tokeniser', () => {
  it.each([
    ['C, C++ and C#', 'c c++ and c#'],
    ['C/C++, CI/CD', 'c c++ ci cd'],
    ['.NET, ASP.NET, example.net', '.net asp .net example net'],
    ['Security+ and Python+SQL', 'security+ and python sql'],
    ['B.S., Ph.D. or M.B.A.', 'bs phd or mba'],
    ['B.Com, b.com, B.COM or B. Com', 'bcom bcom bcom or bcom'],
    ['R&D, P & L, mergers & acquisitions', 'r&d p&l mergers and acquisitions'],
    ['401(k), 3.5 GPA, $200,000', '401k 3.5 gpa 200000'],
    ['ICD10, EC2, 5years', 'icd 10 ec2 5 years'],
    ['e-commerce co-ordinator, month-end', 'ecommerce coordinator month end'],
    ['RNs with a driver’s licence', 'rn with a driver licence'],
    ['Résumé ﬁling', 'resume filing'],
  ])('reads %j as %j', (text, words) => {
    expect(wordsIn(text).join(' ')).toBe(words);
  });

  it.each([
    ['managed', 'managing'],
    ['organised', 'organized'],
    ['paediatric', 'pediatrics'],
    ['taught', 'teaching'],
    ['licence', 'licensed'],
  ])('takes %j and %j for one word', (one, other) => {
    expect(tokeniser.keysOf(one)).toEqual(tokeniser.keysOf(other));
  });

  it.each([
    ['Java', 'JavaScript'],
    ['Excel', 'excellent'],
    ['accountant', 'accountable'],
    ['hospital', 'hospitality'],
    ['nursery', 'nursing'],
    ['observed', 'observability'],
    ['deposits', 'depositions'],
  ])('keeps %j apart from %j', (one, other) => {
    expect(tokeniser.keysOf(one)).not.toEqual(tokeniser.keysOf(other));
  });

  it('tells what stands between words, and that the dot of a degree ends no sentence', () => {
    const gaps = tokeniser.tokenise('B.S. in front-end/design (UX), wrapped\nline. Next').map(({ before }) => before);
    expect(gaps.join(' ')).toBe('stop space space joined slash bracket comma line stop');
  });

  it('has no word in two families', () => {
    const words = linesOf(wordFamilies).flatMap((line) => line.split(/,? /));
    expect(words.filter((word, at) => words.indexOf(word) !== at)).toEqual([]);
  });

  it('loses no letter or digit of any text, and gives places that quote it in order', () => {
    const scrap = fc.oneof(
      fc.constantFrom('C++', '.NET', 'Ph.D', 'R & D', 'e-', '401', '(k)', ...' .,/\n&+#'),
      fc.string({ unit: 'grapheme', maxLength: 4 }),
    );
    fc.assert(
      fc.property(fc.array(scrap), (scraps) => {
        const text = scraps.join('');
        const tokens = tokeniser.tokenise(text);
        const gaps = [...tokens, { start: text.length }].map(({ start }, at) => [tokens[at - 1]?.end ?? 0, start]);
        expect(gaps.filter(([from, to]) => from > to || /[\p{L}\p{N}]/u.test(text.slice(from, to)))).toEqual([]);
        expect(tokeniser.wordsOf(text)).toEqual(new Set(wordsIn(text)));
      }),
      { seed: 4, numRuns: 1000 },
    );
  });
});
