import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { readProfile } from '../resume/read-profile.ts';

const WORK = 'Accountant, Sample Trading LLC\nJan 2019 - Present\n- Kept the books';
const resume = ({ name = 'Nadia Newweek', top = '', work = WORK, details = '' }) =>
  `${name}\nnadia@example.com\n${top}\n\nEXPERIENCE\n${work}\n\nEDUCATION\nB.Com, University of Madras, Chennai, 2017\n\nPERSONAL DETAILS\n${details}\n`;
const read = (parts) => readProfile(plainDocument(resume(parts)));
const quote = (parts, { span }) => resume(parts).slice(span.start, span.end);

describe('where a person lives', () => {
  it.each([
    [{ top: 'Dubai, U.A.E' }, 'Dubai', 'AE'],
    [{ top: '12 Mill Lane, Reading RG1 1AA, UK' }, 'Reading', 'GB'],
    [{ top: '14 High Street, Bath BA1 5AL' }, 'Bath', 'GB'],
    [{ top: 'Little Snoring, Norfolk NR21 0AB' }, null, 'GB'],
    [{ top: 'Location: Reading' }, 'Reading', 'GB'],
    [{ top: 'Washington, DC 20001' }, 'Washington DC', 'US'],
    [{ top: 'Originally from Lagos, now living in Manchester' }, 'Manchester', 'GB'],
    [{ top: 'London (willing to relocate to Dubai)' }, 'London', 'GB'],
    [{ top: 'Brgy. San Jose, Antipolo City, Rizal' }, 'Antipolo', 'PH'],
    [{ top: 'Smallville, KS 66002' }, null, 'US'],
    [{ top: '4 Delhi Road, Cochin' }, 'Kochi', 'IN'],
    [{ top: 'Mobile: +974 5555 0123' }, null, 'QA'],
    [{ details: 'Address\t: Rose Villa,\nMarket Street,\nTrichy - 620001' }, 'Tiruchirappalli', 'IN'],
    [{ top: 'Pune, India', details: 'Current location : Doha' }, 'Doha', 'QA'],
    [{ top: 'Mobile: +971 50 555 0123', details: 'Permanent address : Kollam, Kerala' }, null, 'AE'],
    [{ top: 'Leeds', details: 'Preferred location : Dubai' }, 'Leeds', 'GB'],
  ])('is read from %j', (parts, town, country) => {
    const profile = read(parts);
    expect(profile.facts.home).toMatchObject({ town, country });
    expect(profile.country).toBe(country);
  });

  it.each([
    { name: 'Pavan Doha' },
    { top: 'Nationality: India' },
    { details: 'Place of birth : Lagos, Nigeria' },
    { details: 'Volunteered with the families who are living in Nairobi' },
    { details: 'Born in Nairobi' },
    { details: 'Passport No : A1234567\nPlace of issue : Chennai' },
    { details: 'Driving licence : UAE' },
    { details: 'Visa status\t: Residence Visa (UAE) (cancelled) 2018' },
    { top: 'Willing to relocate to Canada' },
    { details: 'REFERENCES\nDr Ann Other, Nairobi, Kenya\n+254 700 000123' },
  ])('is never guessed from %j', (parts) => {
    expect(read(parts).facts.home).toBeNull();
  });

  it('is quoted', () => {
    const parts = { details: 'Address : 4 Palm Street, Sharjah, UAE' };
    expect(quote(parts, read(parts).facts.home)).toBe('Sharjah, UAE');
  });
});

describe('a role', () => {
  it.each([
    ['Safety Officer, Sample Petroleum, Doha, Qatar\nJan 2014 - Dec 2019\n- Audits', 'QA'],
    ['Safety Officer, China Sample Engineering Ltd, Riyadh\nJan 2014 - Dec 2019\n- Audits', 'SA'],
    ['Safety Officer, Sample Ltd\nJan 2014 - Dec 2019\nLocation : Muscat\n- Audits', 'OM'],
    ['Safety Officer, Sample Ltd\nJan 2014 - Dec 2019\n- Audited suppliers in Germany', null],
  ])('has the country of its heading: %j', (work, country) => {
    expect(read({ work }).roles[0].country).toBe(country);
  });

  it('gives the present employer only while it lasts', () => {
    expect(quote({}, read({}).facts.employer)).toBe('Sample Trading LLC');
    expect(read({ work: WORK.replace('Present', 'Mar 2022') }).facts.employer).toBeNull();
  });
});

it.each([
  ['Notice period\t:\t30 Days.', 30],
  ['Notice Period:-\n\n• 15 to 30 days', 30],
  ['Notice: two (2) months', 60],
  ['Availability : Immediate', 0],
  ['Available to join immediately', 0],
  ["I must give one month's notice.", 30],
  ['Can join within 2 weeks', 14],
  ['Availability: 3 days a week', undefined],
  ['Negotiated notice period buy-outs for 30 hires', undefined],
  ['Drafted 90-day notice letters for tenants', undefined],
  ['On a 3 month notice period', 90],
  ['Works overtime at short notice', undefined],
])('reads the notice in %j', (details, days) => {
  expect(read({ details }).facts.notice?.days).toBe(days);
});

it.each([
  ['Expected salary : AED 8,000 + housing', [8000, 'AED', null]],
  ['Expected CTC: 4.5 LPA', [450000, 'INR', 'year']],
  ['Salary expectation: INR 1,50,000 per month', [150000, 'INR', 'month']],
  ['Salary expectations: £45-50k p.a.', [45000, 'GBP', 'year']],
  ['Desired pay: $32.50/hr', [32.5, null, 'hour']],
  ['Expected salary: Negotiable', [null, null, null]],
  ['My expected salary is AED 9,000', [9000, 'AED', null]],
  ['Benchmarked the expected salary for 200 posts', null],
  ['Current salary: 5000 AED', null],
  ['Expected CTC\nPassport No. A1234567', null],
  ['Expected CTC: 30% above the present', null],
])('reads the expected pay in %j', (details, expected) => {
  const { pay } = read({ details }).facts;
  expect(pay && [pay.amount, pay.currency, pay.period]).toEqual(expected);
});

it.each([
  ['Visa status\t:\tVisit visa (until May)', ['visit_visa']],
  ['Visa Status - Transferable', ['work_visa']],
  ["Visa: husband's sponsorship", ['family_visa']],
  ['Holding a valid UAE residence visa', ['work_visa AE']],
  ['Green card holder', ['permanent US']],
  ['Authorised to work in Ireland', ['authorised IE']],
  ['Right to work: yes', ['authorised']],
  ['I do not require visa sponsorship', ['authorised']],
  ['UK citizen; would need sponsorship for the US', ['citizen GB', 'needs_sponsorship US']],
  ['Birth place: Lagos, Nigeria Citizenship: Canada', ['citizen CA']],
  ['Nationality: Indian', []],
  ['Right to work: no', []],
  ['Not authorised to work in the US', []],
  ['Visa status: Employment visa (cancelled)', []],
  ['Permanent resident of Madurai', []],
  ['Processed visas for staff who need sponsorship', []],
  ['Raised sponsorship for the college fair', []],
  ['I am skilled at seeking corporate sponsorship', []],
  ['I am skilled at seeking sponsorship', []],
  ['I am seeking sponsorship for a charity run in Kenya', []],
  ['I run events in Canada that need sponsorship', []],
  ['I will need corporate sponsorship', []],
  ['I secured the sponsorship needed', []],
  ['I advise nurses seeking visa sponsorship', []],
  ['I never missed a sponsorship target', []],
  ['I will require H-1B visa sponsorship', ['needs_sponsorship US']],
  ['I’ll need sponsorship now or in the future', ['needs_sponsorship']],
  ['Seeking visa sponsorship', ['needs_sponsorship']],
  ['Requires sponsorship to work in Canada', ['needs_sponsorship CA']],
  ['Sponsorship required', ['needs_sponsorship']],
  ['Sponsorship required: no', ['authorised']],
])('reads the right to work in %j', (details, expected) => {
  const { rightToWork } = read({ details }).facts;
  expect(rightToWork.map(({ status, countries }) => [status, ...countries].join(' '))).toEqual(expected);
});

it.each([
  ['- Drafted 90-day notice letters for tenants', null, null],
  ["- I gave late payers 14 days' notice.", null, null],
  ['- Kept a pool of drivers available immediately', null, null],
  ['- Cut the notice period to 30 days', null, null],
  ['- Negotiated salary expectations of £90k with directors', null, null],
  ["Currently serving one month's notice", 30, null],
  ['Notice period: 30 days\nExpected salary: AED 8,000', 30, 8000],
  ["- Gave tenants 14 days' notice.\n\nSUMMARY\nCan join within 3 weeks", 21, null],
])("tells a person's own notice and pay from their work in %j", (line, days, amount) => {
  const { notice, pay } = read({ work: `${WORK}\n${line}` }).facts;
  expect([notice?.days ?? null, pay?.amount ?? null]).toEqual([days, amount]);
});

it('quotes only what is in the text, whatever the text', () => {
  const piece = fc.constantFrom(
    'Notice period',
    'Visa',
    'Address',
    'Expected CTC',
    ':',
    '\n',
    '\t',
    ' ',
    '30 days',
    'Doha',
    'visit',
    'citizen',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join(' ');
      for (const fact of Object.values(readProfile(plainDocument(text)).facts).flat()) {
        if (fact) expect(text.slice(fact.span.start, fact.span.end).trim()).not.toBe('');
      }
    }),
    { seed: 1 },
  );
});
