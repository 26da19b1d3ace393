/** How clients and recruiters put things in e-mails and one-line briefs. Every firm and person is invented. */
import { describe, expect, test } from 'vitest';
import { parseRequirement } from '../requirement/parse.ts';
import { readAd } from './read-ad.ts';

const MAIL = 'Hi Sam,\nWe need a fitter with 3 years in maintenance. ';
const NOTE = 'Fitter, 3 years in maintenance, ';
const AD = 'Fitter\nRequirements\n- 3 years in maintenance\n';
const LIMITS = ['exclusion', 'notice'];

/** The criteria but for the three years. */
const besides = (text) =>
  readAd(text)
    .criteria.filter(({ text }) => text !== '3 years in maintenance')
    .map(({ priority, kind, text }) => `${LIMITS.includes(kind) ? kind : priority}: ${text}`);

describe('in an e-mail', () => {
  test.each([
    ["I'd expect them to have an HNC.", 'must: HNC'],
    ["It's important that they know pneumatics.", 'must: Knowledge of pneumatics'],
    ['Only send people who have worked in a dairy.', 'must: Experience in a dairy'],
    ['Only candidates with an NVQ 3 will be considered.', 'must: NVQ 3'],
    ["Don't send anyone without a CSCS card.", 'must: CSCS card'],
    ["Candidates who haven't used SAP need not apply.", 'must: Experience with SAP'],
    ['We are not considering candidates with less than 5 years in hydraulics.', 'must: 5 years in hydraulics'],
    ['They should come from a packaging background.', 'must: Experience in packaging'],
    ['Welding is a given, but a degree is not necessary.', 'must: Welding'],
    ['Whoever it is needs to be able to weld.', 'must: Able to weld'],
    ['Excel must be intermediate or better.', 'must: Intermediate Excel'],
    ['A forklift ticket would come in useful.', 'nice: Forklift ticket'],
    ["Welding wouldn't hurt.", 'nice: Welding'],
    ['A forklift ticket would go down well.', 'nice: Forklift ticket'],
    ['Those with an HNC will have an edge.', 'nice: HNC'],
    ["I'd love someone with dairy experience.", 'nice: Dairy experience'],
    ['PLC experience not essential.', 'nice: PLC experience'],
    ['We track on Maximo so any exposure to that helps.', 'nice: Any exposure to Maximo'],
    ["They'll be checking shop drawings so AutoCAD is a must.", 'must: AutoCAD'],
    ['Half of the crew is from Gdansk so Polish would be a bonus.', 'nice: Polish'],
    ['It would be great if they have done commissioning.', 'nice: Experience of commissioning'],
  ])('%j gives %j', (sentence, criterion) => {
    expect(besides(MAIL + sentence)).toEqual([criterion]);
  });

  test('a second wish in one sentence is a criterion of its own', () => {
    expect(besides(`${MAIL}Ideally they have done testing and commissioning, and some welding or plumbing.`)).toEqual([
      'nice: Experience of testing and commissioning',
      'nice: Some welding or plumbing',
    ]);
  });

  test.each([
    'No point sending me electricians',
    "The MD won't look at anyone from a consultancy",
    'Please steer clear of storemen',
    'Plumbers are of no use to us',
    "They shouldn't be from a sales background",
    'Anyone from the public sector is out',
    'Housebuilding backgrounds are unlikely to be suitable',
    'No more homebuilders please',
    'Nobody from elderly care',
    'This role would not suit someone from a sales background',
    'MEP, civil or electrical engineers need not apply',
  ])('%j turns people away', (sentence) => {
    expect(besides(`${MAIL}${sentence}.`)).toEqual([`exclusion: ${sentence}`]);
  });

  test.each([
    ['Joining should be within 45 days.', 45],
    ['NP: immediate to 30 days', 30],
    ['No 90 days notice candidates.', 89],
    ["Anyone on three months' notice is no good, a month is the most we can wait.", 30],
    ['Notice not more than a fortnight.', 14],
  ])('%j allows %i days of notice', (sentence, days) => {
    const notices = readAd(MAIL + sentence).criteria.slice(1);
    expect(notices.map(({ text }) => parseRequirement(text))).toEqual([{ kind: 'notice', days }]);
  });

  test.each([
    "We don't need a degree.",
    "They don't need to have managed engineers.",
    "We don't want to waste your time.",
    "PLC experience isn't needed.",
    "Industry doesn't matter.",
    "They won't be managing engineers.",
    'They will not supervise electricians.',
    'No working from home.',
    'A call tomorrow would be helpful.',
    'Need CVs by EOD.',
    'Interviews start in 2 weeks.',
    'Current one goes in August.',
    'Any nationality.',
    'Up to 140. Cheers Kev',
    'That is all.\n\nBill',
  ])('%j asks for nothing', (sentence) => {
    expect(besides(MAIL + sentence)).toEqual([]);
  });

  test.each([
    'Filipino only.',
    'Keralites preferred.',
    'Must be Emirati.',
    "We'd prefer a woman for this one.",
    'Someone young would be great.',
    'Females on husband visa preferred.',
    'Should be a God-fearing born again Christian.',
    'Should be below 35 years.',
    'Should be 25 years and above.',
    'Must be good looking.',
    'Age max 45.',
  ])('%j is warned of, and never scored', (sentence) => {
    expect(besides(MAIL + sentence)).toEqual([]);
    expect(readAd(MAIL + sentence).warnings).toHaveLength(1);
  });
});

test.each([
  ['PLC, Nether Wallop, £18ph', ['must: PLC']],
  ['Jebel Ali, 2500 + food, own visa, R120/hr, call 050 000 0000', []],
  ['4 on 4 off, van and fuel card, live in available, 60 covers', []],
  ['procure to pay, change management, typing', ['must: Procure to pay', 'must: Change management', 'must: Typing']],
  ['no trainees, TIG, MIG', ['must: TIG', 'must: MIG', 'exclusion: No trainees']],
  ['TIG, freshers need not apply', ['must: TIG', 'exclusion: Freshers need not apply']],
  [
    'bank reconciliations, AAT ideally, gulf exp must',
    ['must: Bank reconciliations', 'must: Gulf experience', 'nice: AAT'],
  ],
  ['Maximo | Filipino or Nepali | join immediately', ['must: Maximo', 'notice: Join immediately']],
])('the notes %j give %j', (notes, expected) => {
  expect(besides(NOTE + notes)).toEqual(expected);
});

test('a name that stands where a place does, and is in no list, is offered and not scored', () => {
  const { criteria, unused } = readAd('Bookkeeper, Skelmory, Xero, Dextra');
  expect(criteria.map(({ text }) => text)).toEqual(['Xero', 'Dextra']);
  expect(unused).toMatchObject([{ text: 'Skelmory', reason: 'unclear' }]);
});

test.each([
  ['- Experience with SAP, not Oracle', ['must: Experience with SAP']],
  ['- Welding; new graduates will be considered', ['must: Welding']],
  ['- IPAF (or willing to obtain)', ['nice: IPAF']],
  ['- Previous experience in a similar role', ['must: Experience as a Fitter']],
  ['- BE Civil with 8 yrs on site, Primavera is a must', ['must: BE Civil', 'must: 8 yrs on site', 'must: Primavera']],
  ['- 5 GCSEs including Maths and English', ['must: 5 GCSEs including Maths and English']],
  ['- Presses (toolmakers will not be considered)', ['must: Presses', 'exclusion: Toolmakers will not be considered']],
  ['- 18 years and above', []],
  ["It wouldn't hurt to have\n- A dairy background", ['nice: Dairy background']],
  ['Avoid:\n- Car mechanics', ['exclusion: No car mechanics']],
  ["We'd like you to be:\n- MIET", ['must: MIET']],
  ['It would strengthen your application if you also had\n- Welding', ['nice: Welding']],
  ["We'd be especially glad to see\n- Welding", ['nice: Welding']],
])('below a list of requirements, %j gives %j', (text, expected) => {
  expect(besides(AD + text)).toEqual(expected);
});

test.each([
  ["Tom has left, so we're on the hunt for a new Transport Planner for the depot.", 'Transport Planner'],
  ['Our controller is going on leave in June and we need an interim.', 'Controller'],
  ['We have an urgent opening for the post of Quality Engineer at our plant.', 'Quality Engineer'],
  ['Our client, a Tier 1 contractor, has a requirement for a Setting Out Engineer.', 'Setting Out Engineer'],
  ["As promised, the brief. It's a Head of FP&A reporting into me.", 'Head of FP&A'],
  ['Could you find me a Goods In Supervisor?', 'Goods In Supervisor'],
  ['Sous chef / Aviemore / rosette background / £34k', 'Sous chef'],
  ['Our only sysadmin just quit.', 'Sysadmin'],
  ['We now have room for a Head Grower.', 'Head Grower'],
  ['any good pastry chefs on ur books?', 'Pastry chef'],
  ['Urgent req - Ductman, 3 yrs GI ducting, can read drawings, salary 1800+OT, free visa', 'Ductman'],
  ['Required Female Teacher for CBSE school, B.Ed must', 'Teacher'],
  ['Steel fixers x4, Hinkley, CSCS', 'Steel fixer'],
  ['Dental Hygienist Tarn Dentistry has served Provo for years.', 'Dental Hygienist'],
])('%j is about a %s', (text, title) => {
  expect(readAd(text).title).toBe(title);
});

test.each([
  'Spanish Teacher',
  'Aged Care Worker',
  'Senior Registered Nurse',
  'Recruiting Coordinator',
  'Second Engineer',
  'Head of Analytics',
])('the title %j is kept whole', (title) => {
  expect(readAd(`${title}\nRequirements\n- Excel`).title).toBe(title);
});

test('what the name of the job asks for is a criterion, and no part of the title', () => {
  const { title, criteria } = readAd('Looking for an Arabic speaking receptionist in Doha, 2 yrs hotel exp');
  expect([title, ...criteria.map(({ text }) => text)]).toEqual([
    'Receptionist',
    'Arabic speaking',
    '2 yrs hotel experience',
  ]);
});
