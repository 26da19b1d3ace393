import { expect, test } from 'vitest';
import { briefOf, explain, resumeText } from '../../../test-scenarios/support/matching.ts';

const titlePoints = (job, held) =>
  explain(briefOf(job, ['Excel']), resumeText(`${held}: Came to work`)).parts.find(({ part }) => part === 'title')
    .points;

test.each([
  ['Desktop and network support engineer', 'Executive - IT', 'Lead Engineer'],
  ['IT Technician', 'IT Support Executive', 'IT Sales Manager'],
  ['Accountant', 'Executive - Accounts', 'Account Executive'],
  ['Quantity Surveyor / Billing Engineer', 'Billing Engineer', 'Construction Manager'],
])('for a %s, %j is nearer than %j', (job, near, far) => {
  expect(titlePoints(job, near)).toBeGreaterThan(titlePoints(job, far));
});

test('the right title does not put a near-fresher above somebody with the years', () => {
  const brief = briefOf('Electrical Site Engineer', ['3 years of experience', 'Cable termination']);
  const work = 'Supervised cable termination on site';
  const fresher = explain(brief, resumeText(`Electrical Site Engineer {Jul 2025 - Aug 2026}: ${work}`));
  const seasoned = explain(brief, resumeText(`Project Engineer {Jul 2020 - Aug 2026}: ${work}`));
  expect(seasoned.score).toBeGreaterThan(fresher.score);
  expect(fresher.gaps).toContainEqual(expect.stringContaining('fewer years than are asked'));
});

test('years beyond those asked earn nothing', () => {
  const brief = briefOf('Accountant', ['3 years of experience']);
  const since = (year) => explain(brief, resumeText(`Accountant {Jul ${year} - Aug 2026}: Kept the books`)).score;
  expect(since(1996)).toBe(since(2022));
});

test('the reason for years in a region names the region', () => {
  const text = 'Robin Ashdown\n\nExperience\nSafety Officer, Harlow Group, Doha\nMar 2025 - Aug 2026\n- Ran drills';
  const [{ reason }] = explain(briefOf('Safety Officer', ['2 years of Gulf experience']), text).evidence;
  expect(reason).toContain('1.5 years (Gulf), against 2 years asked');
});
