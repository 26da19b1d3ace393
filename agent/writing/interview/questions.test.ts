import { expect, test } from 'vitest';
import { draftCriterion } from '../../matching/job/draft-criterion.ts';
import { interviewQuestions } from './questions.ts';

/** Each finding is a criterion's text, and what differs from a must on which the resume is silent. */
function ask(findings, topics = []) {
  const criteria = findings.map(([text, found], index) => draftCriterion(text, found?.priority ?? 'must', `c${index}`));
  const evidence = findings.map(([, found], index) => ({
    criterionId: `c${index}`,
    status: 'not_stated',
    via: null,
    quote: null,
    ...found,
  }));
  return interviewQuestions({ criteria, evidence, topics });
}
const met = (quote) => ({ status: 'met', via: 'exact', quote });

test.each([
  ['Solid experience with Sage', undefined, 'What experience do you have with Sage?'],
  ['Proficient in Excel', undefined, 'How familiar are you with Excel?'],
  ['Ability to read blueprints', undefined, 'a time when you had to read blueprints.'],
  ['BLS certification', undefined, 'Do you hold this now'],
  ['5 years in audit', undefined, 'Which of your roles count towards that'],
  ['BLS certification', { status: 'contradicted', quote: 'BLS, expired' }, '“BLS, expired”. Where does that stand'],
  ['Epic', { status: 'partial', quote: '• Charted in Cerner.' }, '“Charted in Cerner”. How much of that carries over?'],
  ['BLS certification', met('BLS, 2025'), 'when is it next due for renewal?'],
  ['Payroll', met('Ran the weekly payroll for ninety drivers'), 'What was your own part in that'],
  ['Payroll', met('Payroll, Excel, Sage, Xero'), 'Which piece of your work best shows “Payroll”?'],
])('for %j and the evidence %j it asks %j', (text, found, question) => {
  expect(ask([[text, found]])[0]).toMatchObject({ criterionId: 'c0', question: expect.stringContaining(question) });
});

test.each([
  ['Willing to work weekends', 'Are you able to work weekends?'],
  ['Attention to detail', 'a mistake that you caught'],
  ['Sense of humour', 'The job asks for “Sense of humour”.'],
])('the topic %j is raised with %j', (topic, question) => {
  expect(ask([], [topic])[0].question).toContain(question);
});

test('gaps in musts come first, then other gaps, claims and topics', () => {
  const questions = ask([['Excel', met('Excel')], ['Xero', { priority: 'nice' }], ['Sage']], ['Teamwork']);
  expect(questions.slice(0, 4).map(({ criterionId, reason }) => `${reason} ${criterionId}`)).toEqual([
    'gap c2',
    'gap c1',
    'claim c0',
    'topic null',
  ]);
});

test.each([
  [0, 6],
  [40, 10],
])('%i criteria give %i different questions', (count, length) => {
  const findings = Array.from({ length: count }, (_, index) => [`Machine ${index}`]);
  const questions = ask(findings, ['Teamwork', 'Attention to detail', 'Calm under pressure']);
  expect(new Set(questions.map(({ question }) => question)).size).toBe(length);
});

test('nothing is asked about age, family, faith or citizenship', () => {
  const questions = ask(
    [
      ['Under 30'],
      ['US citizen'],
      ['Bookkeeping', met('Kept the books of my church for six years')],
      ['Payroll', { status: 'partial', quote: 'Ran payroll until my maternity leave' }],
    ],
    ['Young and energetic'],
  );
  expect(questions.map(({ question }) => question).join(' ')).not.toMatch(/30|citizen|church|maternity|young/i);
  expect(questions.map(({ criterionId }) => criterionId).filter(Boolean)).toEqual(['c1', 'c3']);
});
