import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { kindOfDocument } from './document-kind.ts';
import { readProfile } from './read-profile.ts';

const kindOf = (text) => kindOfDocument(text, readProfile(plainDocument(text)));
const LETTER =
  'Dear Ms Prendle,\nI am writing about the buyer post. I was a buyer at Tarn from 2019 to 2022.\nYours sincerely,\nOdile Marsh\n';
const RESUME =
  'Odile Marsh\nExperience\nRecruiter, Tarn Ltd, 2019 - 2022\n• Wrote each job description and our equal opportunity policy';

test.each([
  ['a letter', LETTER, 'cover_letter'],
  ['a resume behind a letter', LETTER + RESUME, 'resume'],
  ["a recruiter's resume", RESUME, 'resume'],
  ['two lines', 'Odile Marsh\nForklift driver', 'resume'],
  ['a short ad', 'Buyer\nWe are looking for a buyer. You will run tenders.', 'job_ad'],
])('tells %s', (_, text, kind) => {
  expect(kindOf(text)).toBe(kind);
});

test.each(['icu-nurse', 'senior-accountant', 'frontend-developer', 'warehouse-supervisor'])(
  'tells the sample job %s as an ad',
  (job) => {
    expect(kindOf(readFileSync(`data/sample-jobs/${job}.txt`, 'utf8'))).toBe('job_ad');
  },
);
