import fc from 'fast-check';
import PDFDocument from 'pdfkit';
import { expect, test } from 'vitest';
import { fontsFor } from './fonts.ts';
import { Typesetter } from './typesetter.ts';

async function typesetterFor(text) {
  const typesetter = new Typesetter(new PDFDocument(), await fontsFor(text));
  return (words, width = 1000) => typesetter.lines([{ text: words, size: 10, colour: 'black' }], width);
}

const NAMES = [
  'Łukasz Nguyễn',
  'Ελένη Жанна',
  'محمد عبد الله',
  'שרה כהן',
  'प्रिया श्रीवास्तव',
  'সৌম্য ভট্টাচার্য',
  'ਹਰਪ੍ਰੀਤ ਸਿੰਘ',
  'પ્રિયા ત્રિવેદી',
  'ସୁବ୍ରତ ମିଶ୍ର',
  'லட்சுமி ஸ்ரீதர்',
  'శ్రీనివాస్ రెడ్డి',
  'ಲಕ್ಷ್ಮಿ ಶೆಟ್ಟಿ',
  'ശ്രീലക്ഷ്മി നായർ',
  'ප්‍රියන්ත පෙරේරා',
  'สมศักดิ์ น้ำใจ',
  'ສົມສັກ ວົງສາ',
  'ស្រីពៅ ច័ន្ទ',
  'ကျော်စွာ မြင့်',
  'ნინო Անի ተስፋዬ',
  'އަޙްމަދު',
  '王秀英 陳麗華 さくら 髙橋',
  '김민준',
];

test.each(NAMES)('has a glyph for every letter of %s', async (name) => {
  const [{ pieces }] = (await typesetterFor(name))(name);
  const glyphs = pieces.flatMap(({ face, text }) => face.font.layout(text).glyphs);
  expect(glyphs.length).toBeGreaterThan(2);
  expect(glyphs.filter(({ id }) => id === 0)).toEqual([]);
  expect([...pieces.map(({ text }) => text).join('')].sort()).toEqual([...name.normalize()].sort());
});

test('puts the first word of a right-to-left name on the right, and a number in it left to right', async () => {
  const text = 'By שרה 12 כהן, today';
  const [{ pieces }] = (await typesetterFor(text))(text);
  expect(pieces.map((piece) => piece.text.trim()).filter(Boolean)).toEqual(['By', 'כהן', '12', 'שרה', ', today']);
});

test('keeps every letter within the column, whatever the words', async () => {
  const set = await typesetterFor('');
  const words = fc.array(fc.stringMatching(/^[A-Za-zé/-]{1,40}$/), { minLength: 1 });
  fc.assert(
    fc.property(words, fc.integer({ min: 20, max: 300 }), (given, width) => {
      const lines = set(given.join(' '), width);
      expect(Math.max(...lines.map((line) => line.width))).toBeLessThanOrEqual(width);
      const printed = lines.flatMap(({ pieces }) => pieces.map(({ text }) => text));
      expect(printed.join('').replaceAll(' ', '')).toBe(given.join(''));
    }),
    { seed: 17, numRuns: 40 },
  );
});
