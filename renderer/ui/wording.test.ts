import { expect, it } from 'vitest';
import { day, fileName, people, timeLeft } from './wording.ts';

it.each([
  [people(1), '1 person'],
  [people(25_000), '25,000 people'],
  [timeLeft(4), 'a few seconds left'],
  [timeLeft(23), 'about 25 seconds left'],
  [timeLeft(58), 'about 1 minute left'],
  [day('2026-03-01'), '1 Mar 2026'],
  [fileName('C:\\CVs\\March\\'), 'March'],
  [fileName('/home/ada/cv.pdf'), 'cv.pdf'],
])('writes %s', (written, expected) => {
  expect(written).toBe(expected);
});
