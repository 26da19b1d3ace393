import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../../common/errors.ts';
import { Criterion } from '../../../common/screening.ts';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { MAX_AD_LENGTH, readAd } from './read-ad.ts';

const SAMPLES = readdirSync('data/sample-jobs').map((name) => readFileSync(`data/sample-jobs/${name}`, 'utf8'));

const SECTIONS = {
  Responsibilities: ['Prepare monthly journal entries', 'Reconcile supplier accounts'],
  Requirements: ["Bachelor's degree in accounting", '3+ years in a general ledger role', 'Proficient in Excel & Sage'],
  'Preferred Qualifications': ['Active CPA license'],
  Benefits: ['Dental insurance', 'Paid time off'],
};
const EXPECTED = [
  "must degree bachelor's degree in accounting",
  'must years 3+ years in a general ledger role',
  'must skill proficient in excel & sage',
  'nice credential active cpa license',
  'duty duty prepare monthly journal entries',
  'duty duty reconcile supplier accounts',
];

function laidOut(heading, item, joint = '\n') {
  const lines = Object.entries(SECTIONS).flatMap(([name, items]) => [heading(name), ...items.map(item)]);
  return `Staff Accountant\n\n${lines.join(joint)}`;
}
const bulleted = (bullet) => laidOut(String, (item) => bullet + item);
const meaningOf = (ad) =>
  readAd(ad).criteria.map(({ priority, kind, text }) => `${priority} ${kind} ${text.toLowerCase()}`);

test.each([
  ...['', '- ', '•', '·\t', '* ', '➢ ', '✅ ', '\uf0b7 ', 'o ', 'Ø ', '» ', '– ', '1. ', '(a) ', 'ii. ', '- [ ] '].map(
    (bullet) => [`with the bullet ${JSON.stringify(bullet)}`, bulleted(bullet)],
  ),
  [
    'as Markdown',
    laidOut(
      (name) => `## **${name}:**`,
      (item) => `* _${item.replace('Excel', '`Excel`')}_`,
    ),
  ],
  [
    'as HTML',
    laidOut(
      (name) => `<h3>${name}</h3>`,
      (item) => `<li><b>${item.replace('&', '&amp;')}</b></li>`,
      '',
    ),
  ],
  ['quoted in an e-mail', bulleted('- ').replace(/^/gm, '> ')],
  ['with curly quotes', bulleted('- ').replace("'", '’')],
  ['with its line breaks dropped', laidOut(String, String, '')],
  ['with spaces for line breaks', laidOut(String, String, ' ')],
  [
    'with bullets but no line breaks',
    laidOut(
      (name) => `${name}:`,
      (item) => `• ${item}`,
      ' ',
    ),
  ],
])('an ad pasted %s gives the same criteria', (_, ad) => {
  expect(meaningOf(ad)).toEqual(EXPECTED);
  expect(readAd(ad).title).toBe('Staff Accountant');
});

test.each([
  ['capitals', (ad) => ad.toUpperCase()],
  ['lower case', (ad) => ad.toLowerCase()],
  ['Windows line ends', (ad) => ad.replaceAll('\n', '\r\n')],
  ['blank lines', (ad) => ad.replaceAll('\n', '\n\n')],
  ['doubled spaces', (ad) => ad.replaceAll(' ', '  ')],
  ['unbreakable spaces', (ad) => ad.replaceAll(' ', '\u00a0')],
  ['spaces around its lines', (ad) => ad.replace(/^.*$/gm, '  $& \t')],
])('%s change no criterion of the sample ads', (_, retype) => {
  for (const ad of SAMPLES) expect(meaningOf(retype(ad))).toEqual(meaningOf(ad));
});

test.each(['Ref REC18', 'Job reference no. 4471', 'Our ref HR 2026/14'])('“%s” is no criterion', (line) => {
  const { criteria } = readAd(`Buyer\n\nRequirements:\nProficient in Excel\n${line}`);
  expect(criteria.map(({ text }) => text)).toEqual(['Proficient in Excel']);
});

test.each([
  ['URGENT: Full-time Line Cook - Dayton, OH - $18/hr', { title: 'Line Cook', seniority: null }],
  ['Registered Nurse - ICU (Nights) REQ-4471', { title: 'Registered Nurse, ICU' }],
  ['Company: Tarn Foods\nJob title: Sr. Buyer', { title: 'Sr. Buyer', company: 'Tarn Foods', seniority: 'senior' }],
  ['Tarn Foods is seeking a cost accountant to join us.', { title: 'Cost accountant', company: 'Tarn Foods' }],
  ['Buyer\nTarn Foods, Leeds\n\nTarn bakes bread for shops.', { company: 'Tarn Foods' }],
  ['Buyer\nMilton Keynes, England\n\nYou will buy flour.', { company: null }],
  ['Head of Sales', { seniority: 'executive' }],
  ['Project Manager', { seniority: null }],
  ['Buyer\nLocation: Remote', { workplace: 'remote' }],
  ['Buyer\nYou will be in the office, with two days from home.', { workplace: 'hybrid' }],
  ['Buyer\nThis is not a remote job.', { workplace: 'on_site' }],
  ['Engineer\nWe run a hybrid cloud.', { workplace: null }],
  ['Buyer\nWe are growing. We cannot sponsor visas.', { authorisation: 'We cannot sponsor visas.' }],
  ['Agent\nPay is commission only.', { redFlags: [{ sentence: 'Pay is commission only.' }] }],
  ['Agent\nThere is no registration fee.', { redFlags: [] }],
])('%j says of the post %j', (top, facts) => {
  expect(readAd(`${top}\nRequirements:\n- Excel`)).toMatchObject(facts);
});

test('the work leaves out the benefits', () => {
  const { work } = readAd(bulleted('- '));
  expect(work).toContain('Reconcile supplier accounts');
  expect(work).not.toContain('Dental');
});

test.each([
  [' \n', /empty/],
  ['x'.repeat(MAX_AD_LENGTH + 1), /one job at a time/],
])('a blank or endless text is refused with the reason', (text, message) => {
  expect(() => readAd(text)).toThrow(UserError);
  expect(() => readAd(text)).toThrow(message);
});

function expectSound(text) {
  const { criteria, unused, warnings, redFlags, authorisation } = readAd(text);
  for (const criterion of criteria) expect(Criterion.parse(criterion)).toEqual(criterion);
  for (const { text } of unused) expect(Criterion.shape.text.parse(text)).toBe(text);
  expect(new Set(criteria.map(({ id }) => id)).size).toBe(criteria.length);
  const quoted = [
    ...[...criteria, ...unused].map(({ source }) => source),
    ...[...warnings, ...redFlags].map(({ sentence }) => sentence),
  ];
  for (const sentence of [...quoted, authorisation ?? '']) expect(text).toContain(sentence);
}

test('any text gives valid criteria that quote it word for word', () => {
  const texts = fc.string({ unit: 'binary', maxLength: 200 });
  fc.assert(
    fc.property(fc.constantFrom('x', 'Need a nurse, ', 'Requirements:\n- '), texts, (opening, text) =>
      expectSound(opening + text),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('so does an ad that was damaged', () => {
  const scraps = [
    ...[
      '\n',
      '\r\n',
      '  ',
      ', ',
      '; ',
      ' - ',
      '(',
      ')',
      ':',
      '•',
      '**',
      '\t',
      ' | ',
      'Essential\tDesirable\n',
      '&lt;li&gt;',
      '</p>',
      '&#0;',
      '😀',
      'İ',
    ],
    ...[' and ', ' preferred', '3 years', ' under 30', 'Requirements', 'need a '],
  ];
  fc.assert(
    fc.property(mutationsOf(SAMPLES, scraps, { edits: 30 }), fc.integer({ min: 40, max: 3000 }), (ad, length) =>
      expectSound(`x${ad.slice(0, length)}`),
    ),
    { seed: 1, numRuns: 250 },
  );
});

test.each([' ', 'aB', '(', '<a ', '* ', 'SQL, ', '3 years ', '- Excel\n', 'need a ', 'Requirements: '])(
  'so does %j repeated up to the limit',
  (unit) => expectSound(`Nurse\nRequirements:\n- x${unit.repeat(MAX_AD_LENGTH / unit.length)}`.slice(0, MAX_AD_LENGTH)),
);
