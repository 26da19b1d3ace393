import { expect, test } from 'vitest';
import { requestsIn } from '../../../test-scenarios/conversations/requests.ts';
import { loadVocabulary } from '../../matching/vocabulary/load.ts';
import { createPlanning } from './plan.ts';

const vocabulary = loadVocabulary();
const planning = createPlanning();
const situation = {
  focus: {
    jobId: 'J-1',
    listed: [1, 2, 3, 4, 5].map((number) => ({ number, id: `C-${number}` })),
    person: 'C-2',
    people: ['C-1', 'C-2', 'C-3'],
  },
  jobs: [
    { id: 'J-1', title: 'ICU Nurse', company: null },
    { id: 'J-2', title: 'Senior Accountant', company: null },
  ],
  hasAd: false,
  isTerm: (phrase) => vocabulary.termFor(phrase) !== null,
};
const callsFor = (message) => planning(message, situation).calls;

test('everyday phrasings get their tool, and a doubt or a "don\'t" gets none', () => {
  const read = requestsIn('phrasings.txt').map((request) => ({
    ...request,
    chosen:
      callsFor(request.message)
        .map(({ name }) => name)
        .join(' ') || 'nothing',
  }));
  expect(read.length).toBeGreaterThan(200);
  expect(read.filter(({ kind, chosen }) => chosen !== kind)).toEqual([]);
});

test.each([
  ['who has React and 3+ years', { has: ['React'], min_years: 3 }],
  ['who knows SQL but not Python', { has: ['SQL'], lacks: ['Python'] }],
  ['anyone with labor and delivery experience', { has: ['labor and delivery'] }],
  ['find nurses with ICU experience', { has: ['nurses', 'ICU'] }],
  ['which nurses know SQL', { has: ['nurse', 'SQL'] }],
  ['any CPAs with 10+ years?', { has: ['CPA'], min_years: 10 }],
  ['which of the applicants know SQL', { has: ['SQL'] }],
  ['find accountants who lack SQL', { has: ['accountant'], lacks: ['SQL'] }],
  ['who has neither SQL nor Python', { has: [], lacks: ['SQL', 'Python'] }],
  ["who doesn't have 10 years of experience", { lacks: ['10 years of experience'], min_years: undefined }],
  ['of those who has SQL', { has: ['SQL'], among: ['C-1', 'C-2', 'C-3'] }],
  ['who worked at a hospital', { query: 'hospital' }],
  ['reject C-4, no RN license', { candidate_ids: ['C-4'], reason: 'no RN license' }],
  ['everyone but the CPAs', { has: [], lacks: ['CPAs'] }],
  ["who hasn't used SQL", { has: [], lacks: ['SQL'] }],
  ['which candidates with SQL have a CPA', { has: ['SQL', 'CPA'] }],
  ["who has SQL but doesn't have a CPA", { has: ['SQL'], lacks: ['CPA'] }],
  ['anyone with SQL but without Python', { has: ['SQL'], lacks: ['Python'] }],
  ['which ones know SQL and lack Python', { has: ['SQL'], lacks: ['Python'] }],
  ['Who is best and why?', { candidate_id: '#1' }],
  ['who has the most experience', { order: 'most_years' }],
  ['who lives near Leeds', { has: ['Based in Leeds'] }],
  ['reject C-4, not a nurse', { reason: 'not a nurse' }],
  ["what if we didn't require SQL", { edits: [{ action: 'drop', wording: 'SQL' }] }],
  ['who has ACLS on their resume', { has: ['ACLS'] }],
  ['who has ACLS galore', { has: ['ACLS'] }],
  ['make a note that C-3 prefers days', { candidate_id: 'C-3', text: 'C-3 prefers days' }],
  ["let's pass on C-4, LPN only", { decision: 'reject', reason: 'LPN only' }],
  ['who is in phone screen', { stage: 'phone screen' }],
  ['who is still in resume review', { stage: 'resume review' }],
  ['who did I reject', { stage: 'rejected' }],
  ['only those with 2-4 years', { min_years: 2, max_years: 4 }],
  ['who has under 5 years', { under_years: 5 }],
  ['who has at most 5 years', { max_years: 5 }],
  ['score her for the accountant job', { candidate_id: 'C-2', job_id: 'accountant' }],
  ['do they have Epic', { has: ['Epic'], among: ['C-1', 'C-2', 'C-3'] }],
  ['compare 1 and 4', { candidate_ids: ['C-1', 'C-4'] }],
  ['show me the worst 3', { top: 3, from_bottom: true }],
  ['put SQL down as essential', { edits: [{ action: 'add', wording: 'SQL', priority: 'must' }] }],
  ["the degree isn't required", { edits: [{ action: 'drop', wording: 'degree' }] }],
  ['reject C-4 because he has no licence', { candidate_ids: ['C-4'], reason: 'he has no licence' }],
])('"%s" is read as %j', (message, args) => {
  expect(callsFor(message)).toMatchObject([{ args }]);
});

test('questions for several people are made for each of them', () => {
  expect(callsFor('interview questions for the top two').map(({ args }) => args.candidate_id)).toEqual(['#1', '#2']);
  expect(planning('interview questions for the top ten', situation)).toEqual({
    calls: [],
    reply: expect.stringContaining('up to 5 people'),
  });
});

test.each([
  'who is the cheapest',
  'who is bset',
  'any surprises in there',
  'who has potential',
  'what if we added sparkle',
  'does she have a nice smile',
])('the words of "%s" are not taken for a skill', (message) => {
  expect(callsFor(message)).toEqual([]);
});

test.each([
  ['bump CCRN up to a must have', 'change_criteria'],
  ['we can live without Epic', 'change_criteria'],
  ['C-4 is not for us', 'record_decision'],
  ['email C-1 to set up a call', 'draft_letter'],
])('"%s" is only guessed at, so the change waits for a yes', (message, name) => {
  expect(callsFor(message)).toMatchObject([{ name, isGuess: true }]);
});

test('it asks about a word that it does not know, and the wording that it offers is understood', () => {
  const [, offered] = planning('who has beekeeping', situation).reply.match(/say "(.*?)"/);
  expect(callsFor(offered)).toMatchObject([{ name: 'filter_candidates', args: { has: ['beekeeping'] } }]);
});

test('an exception is not taken for one more name on the list', () => {
  expect(callsFor('reject C-1 but not C-2')).toEqual([]);
});
