import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readProfile } from './read-profile.ts';

const quotes = (text) =>
  readProfile(plainDocument(text)).sentences.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, ' '));

test.each([
  [
    'leaves out bullets',
    '• Ran payroll\n- Filed returns\n* Paid bills\n2. Closed books',
    ['Ran payroll', 'Filed returns', 'Paid bills', 'Closed books'],
  ],
  [
    'joins a wrapped line',
    '• Ran the monthly payroll for three hundred\nstaff in two states',
    ['Ran the monthly payroll for three hundred staff in two states'],
  ],
  [
    'joins after a word that cannot end a line',
    'Kept the general ledger in Sage and\nNetSuite',
    ['Kept the general ledger in Sage and NetSuite'],
  ],
  [
    'joins a line that reaches the margin',
    '• Ran the monthly payroll for three hundred\nstaff\n• Moved the company ledger onto Microsoft\nDynamics',
    ['Ran the monthly payroll for three hundred staff', 'Moved the company ledger onto Microsoft Dynamics'],
  ],
  [
    'keeps an unmarked list apart',
    'Month-end close and reconciliations\nPayroll\nSales tax',
    ['Month-end close and reconciliations', 'Payroll', 'Sales tax'],
  ],
  [
    'splits a paragraph',
    'Ran payroll. Filed returns.Closed books.',
    ['Ran payroll.', 'Filed returns', 'Closed books.'],
  ],
  ['splits a paragraph in lower case', 'ran payroll. filed returns.', ['ran payroll.', 'filed returns.']],
  [
    'does not split at abbreviations',
    'Worked for Dr. Prendle at St. Orla on Node.js, e.g. Express.',
    ['Worked for Dr. Prendle at St. Orla on Node.js, e.g. Express.'],
  ],
  [
    'splits a list that has lost its bullets',
    'Reconciled bank statements Prepared the budget and Reviewed it with our Registered nurses',
    ['Reconciled bank statements', 'Prepared the budget and Reviewed it with our Registered nurses'],
  ],
  ['splits at bullets within a line', 'Payroll • Sales tax', ['Payroll', 'Sales tax']],
  ['quotes a sentence with its pronoun', 'Ran payroll. She trained them', ['Ran payroll.', 'She trained them']],
])('%s', (_, text, expected) => {
  expect(quotes(text)).toEqual(expected);
});

test('cuts a run-on list into quotable pieces without breaking an item', () => {
  const items = Array.from({ length: 90 }, (_, index) => `Skill number${index}`);
  const pieces = quotes(items.join(', '));
  expect(pieces.flatMap((piece) => piece.split(', '))).toEqual(items);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(250);
});
