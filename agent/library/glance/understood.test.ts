import { expect, test } from 'vitest';
import { understoodOf } from './glance.ts';

test.each([
  ['home', '14 Elm Grove, Leeds', 'Leeds, United Kingdom'],
  ['pay', '£55k, but would take 48', 'GBP 55,000'],
  ['notice', 'depends on her divorce', ''],
])('a client gets only what was understood of a typed %s', (key, words, expected) => {
  expect(understoodOf({ [key]: { text: words, groups: [], isTold: true } }, { [key]: words }, key)).toBe(expected);
});
