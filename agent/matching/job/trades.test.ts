/** The ways in which ads of many trades and countries ask, wish and refuse. Every firm is invented. */
import { expect, test } from 'vitest';
import { readAd } from './read-ad.ts';

const AD = 'Fitter\nRequirements\n- 3 years in maintenance\n- Hydraulics\n';
const beyondTheAd = (text) =>
  readAd(AD + text)
    .criteria.slice(2)
    .map(({ priority, kind, text }) => `${priority} ${kind}: ${text}`);

test.each([
  ['No sales, and no freshers.', ['must exclusion: No sales people', 'must exclusion: No freshers']],
  ['No weekends, and no freshers.', ['must exclusion: No freshers']],
  ['No freshers, no job hoppers.', ['must exclusion: No freshers, no job hoppers']],
  ['No sales.', []],
  ['This role is not suitable for lawyers.', ['must exclusion: This role is not suitable for lawyers']],
  ['This role is not suitable for remote working.', []],
  ['The client is not looking for testers.', ['must exclusion: The client is not looking for testers']],
  ["Can't wait more than a month.", ["must notice: Can't wait more than a month"]],
  ['- Full Australian working rights', ['must authorisation: Full Australian working rights']],
  ['Maximo experience is highly regarded.', ['nice skill: Maximo experience']],
  ['Gulf return candidates preferred', ['nice skill: Gulf experience']],
  ['- isiZulu advantageous', ['nice language: Zulu']],
  ['He or she is fully conversant with Maximo.', ['must skill: Fully conversant with Maximo']],
  ['Nice to have: Maximo\nExp: 8+ years', ['must years: 8+ years of experience', 'nice skill: Maximo']],
  ['Reporting to the director, you will service the presses.', ['duty duty: Service the presses']],
  ['- Own hand tools\n- Clean MVR\n- Two wheeler is must\n- Can start ASAP', []],
  ['Applications close 4pm, 12 October.\nVisa holders can apply.', []],
  ['A busy works, open since 1998.', []],
  ['- A year or more on presses', ['must years: A year or more on presses']],
  ['Notice - max 45 days', ['must notice: Notice - max 45 days']],
  ['- Lathes (milling a big plus!)', ['must skill: Lathes', 'nice skill: Milling']],
  ['- Confident aligning pump shafts', ['must skill: Confident aligning pump shafts']],
  ['- Good spoken and written English', ['must language: Good spoken and written English']],
  ['- Height 175 cm and above', []],
  ["We can't take trainees at the moment, sorry.", ["must exclusion: We can't take trainees"]],
  ["We use Maximo so it'd be great if you know it.", ['nice skill: Knowledge of Maximo']],
  ['We require a B1 licence with a type rating.', ['must credential: B1 licence with a type rating']],
  ['Manual testers please do not apply.', ['must exclusion: Manual testers please do not apply']],
  ['EA Licence No: 12C3456', []],
  ['The last two you sent were lovely but both were welders.', []],
  ['I have a great welder with 10 years experience too.', []],
])('%j gives %j', (text, expected) => {
  expect(beyondTheAd(text)).toEqual(expected);
});

test.each([
  ['No electricians or women', 'women', ['must exclusion: No electricians']],
  ['No foreigners or freshers', 'foreigners', ['must exclusion: No freshers']],
  ['No Punjabi or Muslim candidates', 'No Punjabi or Muslim candidates', []],
  ['Nobody from Malabar or Kerala', 'Nobody from Malabar or Kerala', []],
])('of %j, %j is warned of, and only what is surely lawful is used', (text, warned, expected) => {
  expect(beyondTheAd(text)).toEqual(expected);
  expect(readAd(AD + text).warnings.map(({ sentence }) => sentence)).toEqual([warned]);
});

test.each([
  ['What I really need is a sous chef who knows pastry.', 'Sous chef'],
  ['Quantity Surveyor / Billing Engineer\n- BOQs', 'Quantity Surveyor / Billing Engineer'],
  ['Buyer / Leeds\n- SAP', 'Buyer'],
])('the title of %j is %j', (ad, title) => {
  expect(readAd(ad).title).toBe(title);
});

test('in a brief, the length of a contract and the holidays ask for nothing', () => {
  const { criteria } = readAd(
    'need 2 scaffolders for a shutdown, 3 months. 5 yrs in oil & gas. 25 days hol, days only',
  );
  expect(criteria.map(({ text }) => text)).toEqual(['5 yrs in oil & gas']);
});
