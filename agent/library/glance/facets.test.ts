import { expect, it } from 'vitest';
import { facetsOf } from './facets.ts';
import { wordNotice, wordPay, wordRights } from './wording.ts';

async function choices(key, facts) {
  const glances = facts.map((fact) => (fact ? { [key]: fact } : {}));
  const facet = (await facetsOf(glances, false)).find((one) => one.key === key);
  return facet.choices.map(({ group, people }) => `${group}: ${people}`);
}

it('offers notice from the shortest, each choice taking in the shorter ones, and the unknown last', async () => {
  expect(await choices('notice', [null, ...[90, 30, 0].map((days) => wordNotice({ days }))])).toEqual([
    'Immediately: 1',
    'Within 15 days: 1',
    'Within a month: 2',
    'Within 2 months: 2',
    'Over 2 months: 1',
    'Unknown: 1',
  ]);
});

it('never puts pay of two currencies in one band', async () => {
  const pay = (amount, currency) => wordPay({ amount, currency, period: 'month' });
  expect(await choices('pay', [pay(null, null), pay(10_000, 'AED'), pay(8000, 'AED'), pay(9000, 'INR')])).toEqual([
    'AED 7,500 to under 10,000 a month: 1',
    'INR 7,500 to under 10,000 a month: 1',
    'AED 10,000 to under 15,000 a month: 1',
    'Negotiable: 1',
  ]);
});

it('does not tell a citizen from anybody else who may work', () => {
  const right = (status) => wordRights([{ status, countries: ['CA'] }]);
  expect(right('citizen')).toEqual(right('authorised'));
});
