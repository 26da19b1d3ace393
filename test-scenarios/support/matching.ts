import { readFileSync } from 'node:fs';
import { packResume } from '../../agent/matching/index/pack.ts';
import { readAd } from '../../agent/matching/job/read-ad.ts';
import { kindOf } from '../../agent/matching/requirement/kind.ts';
import { readProfile } from '../../agent/matching/resume/read-profile.ts';
import { createScorer } from '../../agent/matching/score/scorer.ts';
import { loadVocabulary } from '../../agent/matching/vocabulary/load.ts';
import { plainDocument } from '../../common/document.ts';

export const vocabulary = loadVocabulary();

export function fixture(name) {
  return readFileSync(`test-scenarios/fixtures/${name}`, 'utf8');
}

export function resumeOf(text, savedOn = null) {
  const profile = readProfile(plainDocument(text));
  return { text, profile, packed: packResume(text, profile, savedOn, vocabulary) };
}

/** "Cook {2019 - 2024}: Ran the grill" is a role, and "[Skills] Sauces" a line under a heading. */
export function resumeText(...parts) {
  const sections = new Map();
  for (const part of parts) {
    const [, heading = 'Experience', line] = /^(?:\[(.+?)\] )?(.+)$/.exec(part);
    const role = heading === 'Experience' && /^(.+?)(?: \{(.+)\})?: (.+)$/.exec(line);
    const entry = role ? `${role[1]}, Harlow Group, ${role[2] ?? 'Mar 2019 - Aug 2026'}\n- ${role[3]}` : line;
    sections.set(heading, [...(sections.get(heading) ?? []), entry]);
  }
  const body = [...sections].map(([heading, entries]) => `${heading}\n${entries.join('\n')}`);
  return ['Robin Ashdown\nrobin@example.com', ...body].join('\n\n');
}

export function briefOfAd(text) {
  const ad = readAd(text);
  return { title: ad.title ?? '', criteria: ad.criteria, ad, asOf: '2026-12-25' };
}

/** Each criterion is a must-have's wording, or that with whatever else differs: `{ text, knockout: true }`. */
export function briefOf(title, criteria, ad = {}) {
  const usual = { priority: 'must', source: null, weight: 1, knockout: false, alternatives: [], round: null };
  return {
    title,
    criteria: criteria
      .map((given) => (typeof given === 'string' ? { text: given } : given))
      .map((given, at) => ({ id: `c${at + 1}`, kind: kindOf(given.text), ...usual, ...given })),
    ad: { seniority: null, workplace: null, authorisation: null, work: '', ...ad },
    asOf: '2026-12-25',
  };
}

export function explain(brief, text, extras) {
  return createScorer(brief, vocabulary).explain(resumeOf(text), extras);
}

/** The cases of fixtures/traps.txt, by trap. */
export function traps() {
  const groups = fixture('traps.txt').split('\n== ').slice(1);
  return groups.map((group) => {
    const [trap, ...requirements] = group.trim().split(/\n(?! )/);
    const cases = requirements.flatMap((block) => {
      const [requirement, ...rows] = block.split('\n  ');
      return rows.map((row) => row.split('  ')).map(([expected, resume]) => ({ requirement, expected, resume }));
    });
    return { trap, cases };
  });
}
