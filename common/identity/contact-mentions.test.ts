import { expect, test } from 'vitest';
import { contactHider, contactReplacer, contactSign } from './contact-mentions.ts';
import { normalContacts } from './contacts.ts';

const hide = contactHider(normalContacts({ emails: ['Ana.Ruiz@example.com'], phones: ['9123 4567'] }));

test.each([
  ['Write to tom+cv@mail.example.com.', 'Write to [withheld].'],
  ['/cvs/tom@example.com.pdf', '/cvs/[withheld].pdf'],
  ['ana_ruiz_at_example_com.docx', '[withheld].docx'],
  ['ana.ruiz [at] example [dot] com', '[withheld]'],
  ['Call +44 (0)7700 900123 or 555-0142', 'Call [withheld] or [withheld]'],
  ['Call 06.12.34.56.78', 'Call [withheld]'],
  ['Call 415/555/0142', 'Call [withheld]'],
  ['cv_4155550142.pdf', 'cv_[withheld].pdf'],
  ['91234567.pdf', '[withheld].pdf'],
])('"%s" is shown as "%s"', (text, shown) => {
  expect(hide(text)).toBe(shown);
});

test.each([
  'Interview on 2026-12-25 14:30',
  'Interview on 25.12.2026',
  'Interview on 12/25/2026',
  'At the clinic 2019-2023',
  'Wants 80000-90000',
  '/cvs/2026/12/10554236.pdf',
  'Meet @ 5 with Ana Ruiz',
])('"%s" is left as it is', (text) => {
  expect(hide(text)).toBe(text);
});

test.each([
  ['Ring +1 (415) 555-0142. 12 years in ICU', 'Ring X. 12 years in ICU'],
  ['Since 2019 - 415 555 0142 - 020 7946 0958', 'Since 2019 - X - 020 7946 0958'],
  ['ana@example.com, mary.ana@example.com, ana@example.com.au', 'X, mary.ana@example.com, ana@example.com.au'],
])('of "%s" only their own contacts go', (text, left) => {
  const own = normalContacts({ emails: ['ana@example.com'], phones: ['415-555-0142'] });
  expect(contactReplacer(own, 'X')(text)).toBe(left);
  expect([text, 'Ring 415 555 0199, or tom@example.com'].map(contactSign(own))).toEqual([true, false]);
});
