import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readProfile } from './read-profile.ts';
import { yearsOfExperience } from './tenure.ts';

const worked = (...dates) =>
  readProfile(
    plainDocument(
      `Experience\n${dates.map((each) => `Buyer, Tarn Ltd, ${each}`).join('\n')}\nEducation\nBA, 2000 - 2004`,
    ),
  );

test.each([
  ['both end months count', ['Jan 2020 - Dec 2021'], null, 2],
  ['overlaps count once', ['Jan 2020 - Dec 2021', 'Jan 2021 - Dec 2022'], null, 3],
  ['gaps do not count', ['Jan 2010 - Dec 2010', 'Jan 2020 - Dec 2020'], null, 2],
  ['"present" is the as-of date when the document has none', ['Jan 2016 - present'], null, 11],
  ['"present" on an old resume is when it was written', ['2016 - present'], '2017-06-30T09:00:00Z', 1],
  ['a document date before a role is not believed', ['Jan 2016 - present'], '1980-01-01', 11],
  ['nothing counts after the as-of date', ['Jan 2026 - present', 'Jan 2026 - Dec 2030'], '2031-01-01', 1],
  ['no dated work is unknown, not zero', [], null, null],
])('%s', (_, dates, documentDate, years) => {
  expect(yearsOfExperience(worked(...dates), documentDate, '2026-12-25')).toBe(years);
});
