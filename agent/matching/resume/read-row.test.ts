import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readRow } from './read-row.ts';

test.each([
  ['伟 王', 'Senior Data Analyst II'],
  ['José María de la Cruz y Fernández', 'RN'],
  ['Chase Cook', 'Growth Hacker'],
])('a row of %s, %s, keeps both whole, and the name is never scored', (name, title) => {
  const text = `Name: ${name}\n\nExperience\nCurrent position: ${title}\nCurrent employer: Keel\n\nSkills\nSQL`;
  const profile = readRow(plainDocument(text));
  expect(profile).toMatchObject({ name, roles: [{ title, employer: 'Keel' }] });
  expect(profile.personal.map(({ start, end }) => text.slice(start, end)).join()).toContain(name);
});
