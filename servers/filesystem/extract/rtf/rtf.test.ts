import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../../test-scenarios/support/documents.ts';
import { mutationsOf } from '../../../../test-scenarios/support/mutations.ts';
import { readRtf } from './rtf.ts';

const { raw } = String;
const TABLES = raw`{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Mincho;}{\f3\fcharset2 Symbol;}}{\colortbl;\red255\green255\blue255;\red0\green0\blue128;}`;
const read = (body) => readRtf(Buffer.from(`{\\rtf1\\ansi${TABLES}\\f0 ${body}}`, 'latin1'));

test.each([
  ['escapes', raw`Ren\'e9e \{RN\} a\\b\~c`, 'Renée {RN} a\\b c'],
  ['Unicode and its stand-ins', "\\u321?\\uc2\\u261\\'61aka", 'Łąka'],
  ["a font's code page", raw`{\f1 \'c0\'ed\'ed\'e0} {\f2 \'93\'8c\'8b\'9e} \'e9`, 'Анна 東京 é'],
  ['line ends', 'a\\par b\\line c\\\nd\r\ne', 'a\nb\nc\nde'],
  ['bullets', raw`{\listtext\f3 \'b7\tab}Triage`, '• Triage'],
  ['table rows', raw`\trowd\intbl Nurse\cell 2019\cell\row\pard After`, 'Nurse\t2019\nAfter'],
  ['tracked deletions', raw`Ward {\deleted Clerk}Sister`, 'Ward Sister'],
  ['pictures and unknown groups', raw`a{\pict\bin3 }}}}{\*\novel b{\header c}}d`, 'ad'],
  ['a header', raw`Nurse{\header Ann Lee}`, 'Ann Lee\n\nNurse'],
  ['white on shading', raw`\pard\cbpat2\cf1 Skills`, 'Skills'],
])('%s', (_, body, text) => {
  expect(read(body).text.trim()).toBe(text);
});

test.each([raw`{\v Java}`, raw`{\cf1 Java}`, raw`\fs2 Java\plain `])('%s is hidden', (body) => {
  expect(read(`${body}Nurse`)).toMatchObject({ text: expect.stringMatching(/^\s*Nurse\s*$/), hidden: ['Java'] });
});

test('damage never throws or swells the text', () => {
  const pieces = [
    '{',
    '}',
    '\\',
    "\\'",
    '\\u-1',
    '\\uc-9',
    '\\bin99999',
    '\\bin-5',
    '\\ansicpg7',
    '\\cell',
    '\\*',
    '\\cf99',
  ];
  fc.assert(
    fc.property(mutationsOf([fixture('formats/ward-sister.rtf').toString('latin1')], pieces), (source) => {
      expect(readRtf(Buffer.from(source, 'latin1')).text.length).toBeLessThan(source.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('groups nested without end are read', () => {
  expect(read(`${'{'.repeat(100_000)}Nurse`).text.trim()).toBe('Nurse');
});

test.each([raw`\intbl a\cell\row `, raw`{\v a}{\v  }`, raw`\'e9`, raw`{\*\fldinst HYPERLINK "}`])(
  'a long run of %s is read to its end',
  (unit) => {
    expect(read(`${unit.repeat(50_000)}\\pard Nurse`).text.trim()).toMatch(/Nurse$/);
  },
);

test('bold words are told', () => {
  expect(read(raw`{\b Nurse} at Tarn`).blocks[0].bold).toEqual([{ start: 0, end: 5 }]);
});
