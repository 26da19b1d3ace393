import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readProfile } from '../resume/read-profile.ts';
import { contactMaskOf } from './contact-mask.ts';

function masked({ top = '', work = '', end = '' }) {
  const text = `Rosalind Thackeray
rosalind.t7@example.com
${top}

Experience
Site Engineer, Harlow Pike Construction, March 2015 - Present
- Supervised the cabling of two hospitals and a school.
- Commissioned the switchgear for a shopping centre.
- Trained four apprentices in safe isolation.
${work}

Education
BEng Electrical Engineering, Eastfield University, 2014

${end}`;
  return contactMaskOf({ text, profile: readProfile(plainDocument(text)) }).text;
}

test.each([
  ['Call me on +44 7700 900123 about this.', '900123'],
  ['Reach me: 555-0142', '0142'],
  ['My number is ٠٥٥ ٥٠١ ٠١٤٥', '٠١٤٥'],
  ['Write to quill [at] example [dot] org', 'quill'],
  ['Write to quill 77 @ gmail . com', 'quill'],
  ['Write to quill at gmail dot com', 'quill'],
  ['Write to quill@example', 'quill'],
  ['See linkedin.com/in/quill for more.', 'quill'],
  ['See rosalindthackeray.dev for more.', '.dev'],
  ['Telegram: quill', 'quill'],
  ['Skype ID - live:quill', 'quill'],
  ['Known everywhere as rosalind.t7', 't7'],
  ['Lives at 12 Quill Lane, Leeds', 'Quill'],
  ['V.P.O Quillpur, Tehsil Ottery, Punjab-144001', 'Quill'],
  ['DateofBirth\t4 May 1990', '1990'],
  ['Date of birth: 4 May 1990', '1990'],
])('takes the detail out of “%s”, even among the roles', (work, secret) => {
  expect(masked({ work })).not.toContain(secret);
});

test.each([
  'Mobile: Android, iOS',
  'District Nurse for the village of Ottery',
  'Worked as a Managing Partner, then as a child psychologist',
  'GitHub: Actions, Pages',
  'Wrote ASP.NET services for Booking.com',
  'Resident engineer @ Harlow Marina, 03/2015 - 11/2018',
  'Erected a 765/400/220kV substation worth $1,200,000',
  'Installed alarms, intercom, telephone\nand data systems',
  'Gave the best of my knowledge to each trainee',
  'Promoted on 12/03/2019 after she led ISO 14001 audits',
])('keeps “%s”', (work) => {
  expect(masked({ work })).toContain(work);
});

test('takes out an address of any shape, a family and the referees, and keeps the languages among them', () => {
  const text = masked({
    top: 'Quillwood Cottage\nOttery Magna - 600053',
    end: `Personal Details
Father’s Occupation\t: Quill Inspector
Religion\t: Quillist
Languages known\t: English, Tamil
Village + Post - Quillpur

References
Dr Ines Quill, Director of Engineering
020 7946 0958`,
  });
  expect(text).not.toMatch(/quill|ottery|600053|0958/i);
  expect(text).toContain('Languages known\t: English, Tamil');
  expect(text).toContain('Site Engineer, Harlow Pike Construction, March 2015 - Present');
});

test.each([
  { top: 'P.O Quillpur\nPost - Quillganj\nQuill Staff Accommodation' },
  { end: 'Personal Details\nP.S : G.B Quillpur\nTax Account Number: QUILL1199A\nMr. A. Quill, Inspector' },
  { end: 'Personal Details\nDriving licence : Valid, Quillpur, MH03/H/93/6033\n\nHobbies\nQuill pens' },
  { work: 'Address for communication:\nRZ-116, Phase-2\nQuillgarh\nTotal experience: 8 years' },
  { work: 'Nationality\tMarital Status\n: Quillish\n: Single\nQuill Pradesh' },
  { work: 'PASSPORT ISSUED 16/07/2015 at Quillpur' },
  { work: 'I am a devout Quillist.' },
])('gives nothing of %j but what is plainly about work', (parts) => {
  const text = masked(parts);
  expect(text).not.toMatch(/quill|single|116|6033/i);
  expect(text).toMatch(/Trained four apprentices in safe isolation.*BEng Electrical Engineering, Eastfield/s);
});

test('keeps a headline, a licence, and the work beside a personal detail', () => {
  const [top, end] = ['Senior Site Engineer', 'Personal Details\nDriving licence : Qatar, until 2031'];
  const text = masked({ top, work: 'Gender: Female\nOttery Pumps Ltd\nZentaro', end });
  for (const kept of [top, 'Driving licence : Qatar, until 2031', 'Ottery Pumps Ltd\nZentaro'])
    expect(text).toContain(kept);
});

test('takes out a phone number however it is parted, and moves no other word', () => {
  const parting = fc.constantFrom('', ' ', '-', '.', ' - ', ') ');
  const numbers = fc.tuple(parting, parting).map(([first, second]) => `7700${first}900${second}123`);
  fc.assert(
    fc.property(numbers, fc.constantFrom('top', 'work', 'end'), (number, place) => {
      const text = masked({ [place]: `Ask for me on ${number} any day.` });
      expect(text).not.toMatch(/7700|900|123/);
      expect(text).toHaveLength(masked({ [place]: 'x'.repeat(23 + number.length) }).length);
    }),
    { seed: 17, numRuns: 30 },
  );
});
