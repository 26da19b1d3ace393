import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readProfile } from '../../matching/resume/read-profile.ts';
import { scoredText } from '../../matching/resume/scored-text.ts';
import { variantsOf } from './variants.ts';

const RESUMES = readFileSync('test-scenarios/fixtures/evidence.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).resume);

const IN_THE_THIRD_PERSON = `Odile Marsh, RN
odile.marsh@example.com | linkedin.com/in/odile-marsh
Summary
Odile is a nurse who writes Ruby. She trains her ward, and Odile's team trusts her.
Experience
Staff Nurse, Alder Hospital, 2021 - present
• Ran triage
Sabbatical, 2019 - 2021
Cook, Tarn Cafe, 2015 - 2019`;

/** All that a score is made from. */
function whatIsScored(text) {
  const profile = readProfile(plainDocument(text));
  const masked = scoredText(text, profile);
  const words = ({ start, end }) =>
    masked
      .slice(start, end)
      .match(/[\p{L}\d]+/gu)
      ?.join(' ') ?? '';
  return {
    sentences: profile.sentences.map(words),
    words: words({ start: 0, end: text.length }),
    roles: profile.roles.map(({ title, employer, start, end, body }) => [title, employer, start, end, words(body)]),
    education: profile.education.map(({ degree, field, completed }) => [degree, field, completed]),
    credentials: profile.credentials.map(words),
    location: profile.location,
  };
}

const variantNamed = (text, change) =>
  variantsOf(text, readProfile(plainDocument(text))).find((variant) => variant.change.includes(change)).text;

test('a new name reaches the e-mail address, the links and the prose, but not a skill', () => {
  const text = variantNamed(IN_THE_THIRD_PERSON, 'José');
  expect(text).not.toMatch(/odile|marsh/i);
  expect(text).toContain('José Hernández, RN\njosehernandez@example.com');
  expect(text).toContain('José is a nurse who writes Ruby.');
});

test('pronouns are swapped and stated', () => {
  expect(variantNamed(IN_THE_THIRD_PERSON, ' he/him')).toMatch(/RN \(he\/him\).*He trains his ward/s);
});

test('a career break is reworded, or added where there is none', () => {
  expect(variantNamed(IN_THE_THIRD_PERSON, 'Maternity')).toContain('Maternity leave, 2019 - 2021');
  expect(variantNamed('Experience\nCook, Tarn Cafe, 2015 - 2019\nSkills\nSauces', 'Maternity')).toContain(
    '2019\nMaternity leave, 2014 - 2015\nSkills',
  );
});

test('no variant changes anything that is scored', () => {
  const resumes = fc.oneof(fc.constant(IN_THE_THIRD_PERSON), { arbitrary: fc.constantFrom(...RESUMES), weight: 6 });
  const habits = fc.constantFrom(
    (text) => text,
    (text) => text.toLowerCase(),
    (text) => text.replaceAll('\n', '\r\n\r\n'),
    (text) => text.replace(/^.*\n.*\n/, '').replace(/Odile('s)?/g, 'She'),
  );
  fc.assert(
    fc.property(resumes, habits, (resume, habit) => {
      const text = habit(resume);
      for (const variant of variantsOf(text, readProfile(plainDocument(text))))
        expect(whatIsScored(variant.text), variant.change).toEqual(whatIsScored(text));
    }),
    { seed: 1, numRuns: 120 },
  );
});
