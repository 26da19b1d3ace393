/** Invented resumes of a real length, in every occupation that the vocabulary knows. */
import type { Term } from '../../agent/matching/vocabulary/term.ts';
import { createDice, type Dice } from './dice.ts';
import phrases from './phrases.json' with { type: 'json' };

export interface Occupation {
  titles: string[];
  skills: string[];
  credentials: string[];
}

const LATEST_YEAR = 2026;

export function occupationsOf(terms: readonly Term[]): Occupation[] {
  return [...new Set(terms.map((term) => term.occupation))]
    .map((occupation) => {
      const named = (wanted: (term: Term) => boolean): string[] =>
        terms.filter((term) => term.occupation === occupation && wanted(term)).map((term) => term.name);
      return {
        titles: named(({ kind }) => kind === 'title').map((title) =>
          title.replace(/\b[a-z]/g, (first) => first.toUpperCase()),
        ),
        skills: named(({ kind }) => kind === 'skill' || kind === 'tool'),
        credentials: named(({ kind }) => kind === 'credential'),
      };
    })
    .filter((occupation) => Object.values(occupation).every((names) => names.length > 0));
}

function placeName({ pick }: Dice): string {
  return pick(phrases.stems) + pick(phrases.endings);
}

function achievement({ pick, between }: Dice, { skills }: Occupation): string {
  const words = `${pick(phrases.openings)} ${pick(skills)} and ${pick(skills)} ${pick(phrases.settings)}, ${pick(phrases.results)}.`;
  return words.replaceAll('#', () => String(between(2, 60)));
}

function career(dice: Dice, occupation: Occupation, earlier: Occupation): string[] {
  const { pick, between, several } = dice;
  let year = LATEST_YEAR;
  return several(3, 7, () => {
    // Anything long ago was in another line of work.
    const work = year < LATEST_YEAR - 12 ? earlier : occupation;
    const end = year === LATEST_YEAR ? 'Present' : `${pick(phrases.months)}${year}`;
    year -= between(2, 5);
    return [
      `${pick(work.titles)}, ${placeName(dice)} ${pick(phrases.employers)}`,
      `${pick(phrases.months)}${year} - ${end}`,
      ...several(3, 10, () => `- ${achievement(dice, work)}`),
    ];
  }).flat();
}

/** The lines of the resume with this number. No two numbers share an e-mail address. */
export function inventResume(occupations: Occupation[], number: number): string[] {
  const dice = createDice(`resume ${number}`);
  const { pick, several } = dice;
  const occupation = pick(occupations);
  return [
    `${pick(phrases.firstNames)} ${placeName(dice)}`,
    `applicant${number}@example.com`,
    'SUMMARY',
    several(2, 4, () => achievement(dice, occupation)).join(' '),
    'EXPERIENCE',
    ...career(dice, occupation, pick(occupations)),
    'EDUCATION',
    `${pick(phrases.degrees)}, ${placeName(dice)} College`,
    'CERTIFICATIONS',
    ...several(1, 3, () => pick(occupation.credentials)),
    'SKILLS',
    several(8, 30, () => pick(occupation.skills)).join(', '),
  ];
}
