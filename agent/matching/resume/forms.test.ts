/** The forms that CVs take around the world. The people and firms are invented. */

import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { highestDegree } from './education.ts';
import { readProfile } from './read-profile.ts';
import { areDatesInDoubt, yearsOfExperience } from './tenure.ts';

const read = (text) => readProfile(plainDocument(text));
const TOP = 'Nirav Oldekar\nnirav.o@example.com\n';
const withJobs = (jobs) => read(`${TOP}WORK EXPERIENCE\n${jobs}\nEDUCATION\nB.Com, Alder University, 2009`);

test.each([
  'Company Name : Tarn Fabricators Pvt. Ltd.\nDesignation : Site Engineer\nDuration : 3rd Mar2016 to till date',
  'Designation\t: Site Engineer\nEmployer\t: Tarn Fabricators Pvt. Ltd.\nClient\t: Alder Oil Company\nPeriod\t: 03.03.2016 – Till Now',
  '• Presently working with M/s Tarn Fabricators Pvt. Ltd., Pune as a Site Engineer from March 2016.',
  '1) Working as Site Engineer in Tarn Fabricators Pvt. Ltd. from 2016 March onwards',
  "Since Mar'16 with Tarn Fabricators Pvt. Ltd., Doha as Site Engineer",
  'Organization\tDesignation\tPeriod\nTarn Fabricators Pvt. Ltd.\tSite Engineer\t03-Mar-16 to still working',
  '• Working as a Site Engineer in Tarn Fabricators Pvt. Ltd. from March\n2016 to present',
])('reads the job in %j', (job) => {
  expect(withJobs(job).roles).toMatchObject([
    { title: 'Site Engineer', employer: 'Tarn Fabricators Pvt. Ltd', start: '2016-03', current: true },
  ]);
});

test.each([
  ['Care Assistant', 'Alder House'],
  ['Gender Specialist', 'Guardian Life Ltd'],
  ['Support Worker', 'Age Concern'],
])('%s at %s is a job, though it opens like a personal detail', (title, employer) => {
  expect(withJobs(`${title}\n${employer}\n2015 - 2020`).roles).toMatchObject([{ title, employer }]);
});

test("an employer's name runs to the end of its line", () => {
  const employer = 'Bluff City Paper';
  expect(withJobs(`Shipping Lead\tAug 2016 – Apr 2020\n${employer}\n• Planned loads`).roles).toMatchObject([
    { employer },
  ]);
});

test('a job that is told twice is one role, with its duties', () => {
  const text = `${TOP}CAREER SUMMARY\nWorked as Storekeeper in Tarn Traders LLC from May 2012 to June 2018\nWORK EXPERIENCE\nCompany : Tarn Traders LLC\nDesignation : Storekeeper\nPeriod : May 2012 to June 2018\n• Counted stock`;
  expect(read(text).roles.map(({ title, body }) => [title, text.slice(body.start, body.end).trim()])).toEqual([
    ['Storekeeper', '• Counted stock'],
  ]);
});

test.each([
  ['Diploma in Mechanical Engineering, Alder Polytechnic, 2011\nSSLC, 2008', 'associate'],
  ['ITI (Electrician) from NCVT in 2010\n10th passed in 2008', 'associate'],
  ['Graduation from Alder University in 2012\nIntermediate, 2009', 'bachelor'],
  ['Course\tBoard\tYear\nB-Tech\tAlder University\t2014\n12th\tCBSE\t2010', 'bachelor'],
  ['M.Com (pursuing)\nB.Com, Alder University, 2015\nMS-Excel and Tally', 'bachelor'],
  ['10+2 from Alder Board in 2012', 'high_school'],
])('the highest degree in %j is %s', (study, degree) => {
  expect(highestDegree(read(`${TOP}EDUCATIONAL QUALIFICATION\n${study}`))).toBe(degree);
});

test.each([
  [
    'BIO DATA\nName : Nirav Oldekar Mobile No: 9000000011\nFather’s Name : Hemant Oldekar\nE-mail:-n77@example.com',
    'n77',
  ],
  ['CURRICULAM VITAE\nNIRAV OLDEKAR\nS/O Hemant Oldekar\nEmail-n77@example.com', 'n77'],
  ['Quenby Marlow\nRecruitment Consultants\njobs@example.com | 020 7946 0011\n\nNirav Oldekar\nn77@example.com', 'n77'],
  [
    'Ms Tova Brindle\nHead of People\nhr@example.com\n\nDear Ms Brindle,\nI am writing to apply for your vacancy.\nYours sincerely,\nNirav Oldekar\nn77@example.com',
    'n77',
  ],
  ['Contact\nnirav.oldekar.work@exam\nple.com\nNirav Oldekar\nSite Engineer', 'nirav.oldekar.work'],
])('finds the writer, and only their address, in %j', (top, mailbox) => {
  expect(read(`${top}\nEXPERIENCE\nWelder, Tarn Ltd, 2015 - 2020`)).toMatchObject({
    name: 'Nirav Oldekar',
    emails: [`${mailbox}@example.com`],
  });
});

test("a degree's line is followed where it wraps", () => {
  const text = `${TOP}EDUCATION\nBachelor of Technology from Alder College of Engineering and\nTechnology with specialization in Electrical Engineering`;
  expect(read(text).education.map(({ span }) => text.slice(span.end - 22, span.end))).toEqual([
    'Electrical Engineering',
  ]);
});

test('a section begins where its heading is missing or mistyped', () => {
  const text = `${TOP}CARRIER OBJECTIVE\nTo grow with a reputed firm.\nWORK EXPERIANCE\nWelder, Tarn Ltd, 2015 - 2020\n• Welded pipes\nDiploma in Welding from Alder Polytechnic College in 2014 with 71%\n12th passed from Alder Board in 2011 with 60%\n10th passed from Alder Board in 2009 with 58%`;
  expect(read(text).sections.map(({ kind }) => kind)).toEqual(['objective', 'experience', 'education']);
});

test.each([
  ['whole dates', 'Welder, Tarn Ltd, Jan 2015 - Dec 2020', false, 6],
  [
    'whole dates, and a claim that rounds up',
    'Total experience: 7 years\nWelder, Tarn Ltd, Jan 2015 - Dec 2020',
    false,
    6,
  ],
  ['a stated total and no dates', 'Total experience: 8 years\nWorking as a Welder in Tarn Ltd', true, 8],
  [
    'a stated total far above the dates',
    'Total experience: 11 years 6 months\nWelder, Tarn Ltd, Jan 2019 - Dec 2020',
    true,
    11.5,
  ],
  ['a role without dates', 'Welder, Tarn Ltd, Jan 2019 - Dec 2020\n• Worked as a Fitter in Alder Marine LLC', true, 2],
  [
    "the employer's own years",
    'Welder, Tarn Ltd, Jan 2019 - Dec 2020\nA company with 40 years of experience in steel.',
    false,
    2,
  ],
  ['neither dates nor a total', 'Working as a Welder in Tarn Ltd', true, null],
])('with %s', (_, jobs, isInDoubt, years) => {
  const profile = withJobs(jobs);
  expect([areDatesInDoubt(profile), yearsOfExperience(profile, null, '2026-12-25')]).toEqual([isInDoubt, years]);
});
