import { join } from 'node:path';
import { expect, it } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDER_NAMES, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const scoresOf = (rows) => Object.fromEntries(rows.map(({ name, score }) => [name, score]));

it('ranks best first, gives ties a fixed order, and lets no other candidate change a score', async () => {
  const { rank } = await openAgent();
  const welders = scratchFolder(WELDERS);
  const alone = await rank(WELDER_AD, welders);
  expect(alone.rows.map(({ rank, name }) => [rank, name])).toEqual(WELDER_NAMES.map((name, at) => [at + 1, name]));
  expect([alone.rows[0].verdict, alone.rows.at(-1).verdict]).toEqual(['go', 'no_go']);

  // The later path is read first, and has the name that sorts first.
  const equals = scratchFolder({
    'a/cv.txt': resumeOf('Zebedee Wolstenholme', { work: STRONG }),
    'b/cv.txt': resumeOf('Abelard Achterberg', { work: STRONG }),
  });
  await rank(WELDER_AD, welders, join(equals, 'b'));
  const { rows } = await rank(WELDER_AD, welders, join(equals, 'b'), join(equals, 'a'));
  const scores = scoresOf(rows);
  expect(scores).toMatchObject(scoresOf(alone.rows));
  expect(scores['Zebedee Wolstenholme']).toBe(scores['Abelard Achterberg']);
  expect(rows.filter(({ file }) => file.endsWith('cv.txt')).map(({ name }) => name)).toEqual([
    'Zebedee Wolstenholme',
    'Abelard Achterberg',
  ]);
});

it('ranks a candidate once, and accounts for every file', async () => {
  const { rank } = await openAgent();
  const folder = scratchFolder({
    ...WELDERS,
    'copy.txt': WELDERS['ottoline.txt'],
    'broken.pdf': '%PDF-1.7 and nothing more',
  });
  const { rows, files } = await rank(WELDER_AD, folder);
  expect(rows.map(({ name }) => name)).toEqual(WELDER_NAMES);
  expect(files).toMatchObject({
    found: 6,
    read: 4,
    duplicates: 1,
    problems: [{ file: join(folder, 'broken.pdf') }],
    notRanked: [],
  });
});
