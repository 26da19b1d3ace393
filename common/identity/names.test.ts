import { expect, test } from 'vitest';
import { agreementOf, areCompatible, nameOf, wordsOf } from './names.ts';

test.each([
  ['José Núñez', 'JOSE NUNEZ', true],
  ['Łukasz Sørensen', 'lukasz sorensen', true],
  ["Sean O'Brien", 'OBrien, Sean', true],
  ['Ana Ruiz', 'Ruiz, Ana Maria', true],
  ['Ana M. Ruiz', 'Ana B. Ruiz', true],
  ['Ana Ruiz', 'Dr. Ana Ruiz-Cole, RN', true],
  ['A. Ruiz', 'Ana Ruiz', true],
  ['Priya S.', 'Priya Shah', true],
  ['王伟', '王伟', true],
  ['B. Ruiz', 'Ana Ruiz', false],
  ['Ana Ruiz', 'Eva Ruiz', false],
  ['Adam Smith', 'Smith, John A.', false],
  ['Maria Garcia Lopez', 'Maria Garcia Perez', false],
  ['John Smith Jr', 'John Smith Sr', false],
  ['Ana', 'Ana Ruiz', false],
  ['A. R.', 'A. R.', false],
  [null, 'Ana Ruiz', false],
  [null, null, false],
])('%s and %s could be one person: %s', (first, second, expected) => {
  expect(areCompatible(nameOf(first), nameOf(second))).toBe(expected);
  expect(areCompatible(nameOf(second), nameOf(first))).toBe(expected);
});

test.each([
  ['José Núñez', 'NUNEZ, Jose', 'fully'],
  ['Ana M. Ruiz', 'Ana Ruiz', 'fully'],
  ['Mary Ann Lee', 'Maryann Lee', 'fully'],
  ['K. Mary Ann', 'Maryann K.', 'fully'],
  ['S.Priya', 'Priya S', 'fully'],
  ['王伟', '王伟', 'fully'],
  ['Ana Ruiz', 'Ana Maria Ruiz', 'partly'],
  ['A. Ruiz', 'Ana Ruiz', 'partly'],
  ['Priya', 'S. Priya', 'partly'],
  ['Ana M. Ruiz', 'Ana B. Ruiz', 'not'],
  ['Omar Bilal Khan', 'Omar Imran Khan', 'not'],
  ['John Smith Jr', 'John Smith Sr', 'not'],
  ['A. R.', 'A. R.', 'unknown'],
  ['', 'Ana Ruiz', 'unknown'],
])('%s and %s agree: %s', (first, second, expected) => {
  expect(agreementOf(wordsOf(first), wordsOf(second))).toBe(expected);
  expect(agreementOf(wordsOf(second), wordsOf(first))).toBe(expected);
});
