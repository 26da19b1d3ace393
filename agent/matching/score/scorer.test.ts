import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  briefOf,
  briefOfAd,
  explain,
  resumeOf,
  resumeText,
  traps,
  vocabulary,
} from '../../../test-scenarios/support/matching.ts';
import { mutationsOf } from '../../../test-scenarios/support/mutations.ts';
import { variantsOf } from '../../recruiting/ranking/variants.ts';
import { PoolScorer } from './pool.ts';
import { createScorer } from './scorer.ts';

const CASES = traps().flatMap(({ cases }) => cases);
const TITLES = ['', 'ICU Nurse', 'Senior Accountant', 'Developer', 'Warehouse Supervisor', 'Falconer'];
const RUNS = { seed: 4, numRuns: 60 };

const textOf = (cases) => resumeText(...cases.flatMap(({ resume }) => resume.split(' ¶ ')));
const assess = (brief, { packed }, extras?) => createScorer(brief, vocabulary).assess(packed, extras);

const someCases = fc.array(fc.constantFrom(...CASES), { minLength: 1, maxLength: 5 });
const anyResume = someCases.map((cases) => resumeOf(textOf(cases)));
const anyEmphasis = fc.record({
  priority: fc.constantFrom('must', 'nice', 'duty'),
  weight: fc.constantFrom(0.5, 1, 2),
  knockout: fc.constantFrom(false, false, false, true),
});
/** A job, and a resume that has something to say to it. */
const anyPair = fc
  .tuple(fc.constantFrom(...TITLES), someCases, fc.infiniteStream(anyEmphasis), someCases)
  .map(([title, cases, emphases, others]) => ({
    brief: briefOf(
      title,
      cases.map(({ requirement }) => ({ text: requirement, ...emphases.next().value })),
    ),
    resume: resumeOf(textOf([...cases.slice(0, 3), ...others])),
  }));

/** What the embedding model would say of a resume that is the ad itself. */
const nearestTo = ({ criteria }) => ({
  titles: new Array(10).fill(1),
  overall: 1,
  sentences: criteria.map(() => [{ sentence: 3, cosine: 1 }]),
});

describe('for any job and resume', () => {
  test('the parts add up to the score, and every quote is the resume’s own', () => {
    let quotes = 0;
    const property = fc.property(anyPair, fc.boolean(), ({ brief, resume }, withModel) => {
      const extras = withModel ? { nearness: nearestTo(brief) } : undefined;
      const explanation = createScorer(brief, vocabulary).explain(resume, extras);
      const total = (rows, key) => rows.reduce((sum, row) => sum + row[key], 0);
      expect(explanation).toMatchObject(assess(brief, resume, extras));
      expect(total(explanation.parts, 'points')).toBeCloseTo(explanation.score);
      expect(total(explanation.parts, 'outOf')).toBeCloseTo(100);
      expect(total(explanation.evidence, 'points')).toBeCloseTo(explanation.parts[0].points);
      for (const { points, outOf, quote } of explanation.evidence) {
        expect(points).toBeLessThanOrEqual(outOf);
        if (quote === null) continue;
        expect(quote.trim()).not.toBe('');
        expect(resume.text).toContain(quote);
        quotes++;
      }
    });
    fc.assert(property, RUNS);
    expect(quotes).toBeGreaterThan(RUNS.numRuns / 2);
  });

  test('other applicants, their order and earlier jobs change nothing', () => {
    const others = fc.array(anyResume, { maxLength: 4 });
    const property = fc.property(anyPair, anyPair, others, others, ({ brief, resume }, earlier, ahead, behind) => {
      const applicants = [...ahead, resume, ...behind];
      let pool: PoolScorer | undefined;
      const [, , last] = [earlier.brief, { ...brief, criteria: brief.criteria.slice(1).toReversed() }, brief].map(
        (one) => {
          pool = new PoolScorer(one, vocabulary, pool);
          return applicants.map((applicant) => pool.assess(applicant, () => applicant.packed));
        },
      );
      expect(last[ahead.length]).toEqual(assess(brief, resume));

      // The same brief again judges nobody anew, unless more is known of them.
      const again = new PoolScorer({ ...brief }, vocabulary, pool);
      const extras = { corrections: { years_experience: 30 } };
      expect(again.assess(resume, () => resume.packed, extras)).toEqual(assess(brief, resume, extras));
      expect(again.assess(resume, () => resume.packed)).toBe(last[ahead.length]);
    });
    fc.assert(property, { ...RUNS, numRuns: 30 });
  });

  test('another name, other pronouns or a career break change nothing', () => {
    const property = fc.property(anyPair, ({ brief, resume }) => {
      const scorer = createScorer(brief, vocabulary);
      for (const { change, text } of variantsOf(resume.text, resume.profile))
        expect(scorer.assess(resumeOf(text).packed), change).toEqual(scorer.assess(resume.packed));
    });
    fc.assert(property, { ...RUNS, numRuns: 30 });
  });

  test('nearness in meaning makes nothing met, and hides nothing that the words show', () => {
    const property = fc.property(anyPair, ({ brief, resume }) => {
      const decided = ({ statuses }) => statuses.map((status) => (status === 'partial' ? 'not_stated' : status));
      expect(decided(assess(brief, resume, { nearness: nearestTo(brief) }))).toEqual(decided(assess(brief, resume)));
    });
    fc.assert(property, RUNS);
  });

  test('no model lifts a blocker, and a blocked score is a no go', () => {
    const property = fc.property(anyPair, ({ brief, resume }) => {
      const { blockers } = assess(brief, resume);
      fc.pre(blockers.length > 0);
      const praise = { status: 'met', source: 'model', words: 'Experience' };
      const statuses = new Map(brief.criteria.map(({ id }) => [id, praise]));
      const helped = assess(brief, resume, { nearness: nearestTo(brief), statuses });
      expect(helped).toMatchObject({ blockers, verdict: 'no_go' });
    });
    fc.assert(property, RUNS);
  });
});

const textsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));

test('a damaged resume against a damaged ad gets a score, and a quote of its own words for every tick', () => {
  const scraps = ['\n', '\r\n', '\t', ', ', '(', ' not ', ' or ', '3 years', '2019 - ', 'İ', 'ß', '😀', '\u0301'];
  const [ads, resumes] = ['data/sample-jobs', 'resumes'].map((folder) => mutationsOf(textsIn(folder), scraps));
  fc.assert(
    fc.property(ads, resumes, (ad, text) => {
      const { score, evidence } = createScorer(briefOfAd(ad), vocabulary).explain(resumeOf(text));
      expect(score).toBeGreaterThanOrEqual(0);
      expect(score).toBeLessThanOrEqual(100);
      for (const { quote } of evidence.filter(({ status }) => status === 'met')) expect(text).toContain(quote);
    }),
    { seed: 1, numRuns: 100 },
  );
});

describe('an ICU post that asks for a licence', () => {
  const ASKED = ['Mechanical ventilation', 'Hemodynamic monitoring', 'BLS certification', 'ACLS certification'];
  const brief = briefOf('ICU Nurse', ['Active RN license', ...ASKED]);
  const holding = (title, ...licences) =>
    resumeText(
      `${title}: Ran mechanical ventilation and hemodynamic monitoring in the ICU`,
      ...['BLS', 'ACLS', ...licences].map((licence) => `[Certifications] ${licence}`),
    );

  test('a nurse who shows it is a go', () => {
    expect(explain(brief, holding('ICU Nurse', 'RN license, Ohio')).verdict).toBe('go');
  });

  test('an expired one blocks, until a person says that it was renewed', () => {
    const text = holding('ICU Nurse', 'RN license (expired 2023)');
    expect(explain(brief, text)).toMatchObject({ verdict: 'no_go', blockers: [expect.stringContaining('RN license')] });
    const statuses = new Map([['c1', { status: 'met', source: 'said_on_call', words: 'Renewed in May' }]]);
    expect(explain(brief, text, { statuses })).toMatchObject({ verdict: 'go', blockers: [] });
  });

  test('a nurse who is silent on it is not blocked, unless it is a knock-out', () => {
    const { verdict, blockers, gaps } = explain(brief, holding('ICU Nurse'));
    expect(verdict).not.toBe('no_go');
    expect(blockers).toEqual([]);
    expect(gaps[0]).toContain('no licence');
    const strict = briefOf('ICU Nurse', [{ text: 'Active RN license', knockout: true }, ...ASKED]);
    expect(explain(strict, holding('ICU Nurse')).blockers).toHaveLength(1);
  });

  test.each(['Respiratory Therapist', 'Certified Nursing Assistant'])(
    'a %s is a no go, however alike the work',
    (title) => {
      expect(explain(brief, holding(title), { nearness: nearestTo(brief) })).toMatchObject({
        verdict: 'no_go',
        blockers: [],
      });
    },
  );

  test('a licence that was confirmed on a call counts like one on the page', () => {
    const statuses = new Map([['c1', { status: 'met', source: 'said_on_call', words: 'Licensed in Ohio' }]]);
    expect(explain(brief, holding('ICU Nurse'), { statuses })).toMatchObject({ verdict: 'go', gaps: [] });
  });

  test.each([{ text: 'Active RN license', priority: 'nice' }, 'RN license or a degree in respiratory care'])(
    'nothing is cut where the licence is optional: %j',
    (asked) => {
      const { gaps } = explain(briefOf('ICU Nurse', [asked, ...ASKED]), holding('Respiratory Therapist'));
      expect(gaps.join()).not.toContain('no licence');
    },
  );
});

test('a skill of the job’s own occupation is worth more than one that every job has, and a must-have more than any extra', () => {
  const asked = ['Bank reconciliations', 'Falconry', 'Microsoft Word', { text: 'Accounts payable', priority: 'nice' }];
  const worth = explain(briefOf('Accountant', asked), resumeText('Clerk: Filed')).evidence.map(({ outOf }) => outOf);
  expect(worth).toEqual([...new Set(worth)].sort((a, b) => b - a));
});

test.each([
  ['3 years of cost accounting experience', 'partial'],
  ['3 years of NetSuite experience', 'not_stated'],
  ['3 years of emergency nursing experience', 'not_stated'],
])('for years in the same post, “%s” is %s', (asked, status) => {
  expect(explain(briefOf('Accountant', [asked]), resumeText('Accountant: Posted journals')).statuses).toEqual([status]);
});

test('a thing that is named outright is not said to be implied', () => {
  const { evidence } = explain(briefOf('', ['React']), resumeText('Developer: Built the shop in React and Next.js'));
  expect(evidence).toMatchObject([{ via: 'exact', reason: null }]);
});

test('names a need for sponsorship once, when both a criterion and the ad raise it', () => {
  const brief = briefOf('Baker', ['Authorized to work in the US'], { authorisation: 'We cannot sponsor visas.' });
  const { blockers } = explain(brief, resumeText('[Summary] I will need visa sponsorship.', 'Baker: Baked bread'));
  expect(blockers).toEqual([expect.stringContaining('Authorized to work in the US')]);
});
