import fc from 'fast-check';
import { expect, test } from 'vitest';
import { briefOfAd, resumeOf, resumeText, vocabulary } from '../../../test-scenarios/support/matching.ts';
import { createScorer } from '../score/scorer.ts';
import { chanceOf } from './chance.ts';
import { suggest } from './suggest.ts';

const AD =
  'Site Engineer\nRequirements\n- AutoCAD\n- Concrete testing\nNice to have\n- Primavera\n- Gulf experience\n- Hindi';
const PLAIN = 'Site Engineer: Drew in AutoCAD';

/** Five people with one resume are wanted, and five with another are not, though all score alike. */
function suggested(wanted: string[], unwanted: string[], count = 5): string[] {
  const brief = briefOfAd(AD);
  const examples = [wanted, unwanted].flatMap((parts) => {
    const resume = resumeOf(resumeText(...parts));
    const { statuses } = createScorer(brief, vocabulary).assess(resume.packed);
    return new Array(count).fill({ ...resume, statuses, score: 50, isWanted: parts === wanted, comment: null });
  });
  return suggest(brief, examples, vocabulary).map(({ kind, criterion }) => `${kind} ${criterion.text}`);
}

test.each([
  [`${PLAIN} and Revit`, PLAIN, 'add Revit'],
  [`${PLAIN} for a new hospital`, PLAIN, 'add Experience in the hospital sector'],
  [`${PLAIN} and planned in Primavera`, PLAIN, 'raise Primavera'],
  [PLAIN, 'Site Engineer: Walked the site', 'double AutoCAD'],
  [PLAIN, `${PLAIN} and did concrete testing`, 'lower Concrete testing'],
])('choosing %j over %j suggests: %s', (wanted, unwanted, change) => {
  expect(suggested([wanted], [unwanted])).toEqual([change]);
});

test('two decisions each way, or decisions that nothing explains, suggest nothing', () => {
  expect(suggested([`${PLAIN} and Revit`], [PLAIN], 2)).toEqual([]);
  expect(suggested([PLAIN], [PLAIN])).toEqual([]);
});

test.each([
  '[Education] BSc, Alder Vale University, 2022',
  '[Summary] Female, single, born 1999, lives in Leeds',
  '[Languages] Hindi (native), Arabic',
  '[Summary] Six years of Gulf experience',
  '[Skills] Sukuk, halal, WordPerfect, Windows XP',
  '[Certifications] Driving licence',
  'Sergeant {2012 - 2016}: Served in the army, and at the church school',
])('that all who were chosen have %j suggests nothing', (part) => {
  expect(suggested([PLAIN, part], [PLAIN])).toEqual([]);
});

test('the chance of a split is the share of all choices that do as well', () => {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }), fc.nat(1023));
  const ones = (bits: number): number => bits.toString(2).replaceAll('0', '').length;
  const property = fc.property(sizes, ([having, lacking, drawn]) => {
    const choices = Array.from({ length: 2 ** (having + lacking) }, (_, bits) => bits);
    const chosen = drawn % choices.length;
    const favoured = (bits: number): number => ones(bits >> lacking);
    const alike = choices.filter((bits) => ones(bits) === ones(chosen));
    const chance = chanceOf(
      { wanted: favoured(chosen), all: having },
      { wanted: ones(chosen) - favoured(chosen), all: lacking },
    );
    expect(chance).toBeCloseTo(alike.filter((bits) => favoured(bits) >= favoured(chosen)).length / alike.length);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
