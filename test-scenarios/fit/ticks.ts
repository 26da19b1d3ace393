/** Fits `BELIEF` and `NEARNESS` to labelled asks, by logistic regression, and measures the ticks. */
import { type Signs, signsOf, weighed } from '../../agent/matching/evidence/meaning/weigh.ts';
import { ScoreSheet } from '../../agent/matching/score/sheet.ts';
import { BELIEF } from '../../agent/matching/score/weights.ts';
import type { Status } from '../../common/screening.ts';
import { mean } from '../eval/measures.ts';
import type { AskedResume } from './sets.ts';

interface Example {
  signs: Signs;
  isShown: boolean;
}

const STEPS = 20_000;
const STEP_SIZE = 0.2;
/** Draws the weights towards 0, as if so many more examples spoke against each. */
const CAUTION = 0.1;

function isSign(name: string): name is keyof Signs {
  return name in BELIEF;
}

/** The places of the criteria that came of one ask. */
function criteriaOf({ brief }: AskedResume, text: string): number[] {
  return brief.criteria.flatMap(({ source }, at) => (source?.includes(text) ? at : []));
}

/** Those asks of these kinds on which the models have a say. */
export function examplesIn(resumes: AskedResume[], isWanted: (kind: string) => boolean): Example[] {
  return resumes.flatMap((asked) =>
    asked.asks.flatMap(({ text, expect, kind }) =>
      criteriaOf(asked, text).flatMap((at) => {
        const [finding, standard] = [asked.findings[at], asked.prepared[at]?.standard];
        const signs = finding && standard && signsOf(finding, standard, asked.nearness.sentences?.[at] ?? []);
        return signs && isWanted(kind) ? { signs, isShown: expect === 'met' } : [];
      }),
    ),
  );
}

/** The signs in `unused` keep a weight of 0. */
export function regress(examples: Example[], unused: (keyof Signs)[]): Signs {
  const names = Object.keys(BELIEF).filter(isSign);
  const weights = { ...BELIEF };
  for (const name of names) weights[name] = 0;
  for (let step = 0; step < STEPS; step++) {
    const errors = examples.map(({ signs, isShown }) => 1 / (1 + Math.exp(-weighed(signs, weights))) - Number(isShown));
    for (const name of names.filter((sign) => !unused.includes(sign))) {
      const slope = examples.reduce(
        (sum, { signs }, at) => sum + (errors[at] ?? 0) * signs[name],
        CAUTION * weights[name],
      );
      weights[name] -= (STEP_SIZE * slope) / examples.length;
    }
  }
  for (const name of names) weights[name] = Math.round(weights[name] * 100) / 100;
  return weights;
}

export const TICK_HEADINGS = [
  'Shown, and met',
  'Shown, and at least partial',
  'Not shown, and not met',
  'Absent, and no credit',
];

export function tickFigures(resumes: AskedResume[], withModels: boolean): (number | null)[] {
  const results = resumes.flatMap((asked) => {
    const { brief, prepared, matcher, resume, overview, findings, nearness } = asked;
    const sheet = new ScoreSheet(brief, prepared, matcher);
    const { statuses } = sheet.tally(resume.packed, overview, findings, withModels ? { nearness } : {}).assessment;
    return asked.asks.map((ask) => {
      const found = criteriaOf(asked, ask.text).map((at): Status | undefined => statuses[at]);
      const isMet = found.length > 0 && found.every((status) => status === 'met');
      return { ...ask, isMet, hasCredit: found.includes('met') || found.includes('partial') };
    });
  });
  const shown = results.filter(({ expect }) => expect === 'met');
  return [
    mean(shown.map(({ isMet }) => Number(isMet))),
    mean(shown.map(({ hasCredit }) => Number(hasCredit))),
    mean(results.map(({ expect, isMet }) => (expect === 'met' ? null : Number(!isMet)))),
    mean(results.map(({ kind, hasCredit }) => (kind === 'absent' ? Number(!hasCredit) : null))),
  ];
}
