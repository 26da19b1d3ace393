import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takeStock } from './stock.ts';

const PEOPLE = 12;

function fileOf([name, content]) {
  const outcome = content % 7 === 0 ? 'problem' : 'document';
  return { path: `${name}.pdf`, hash: `${content}`, modified: `2026-01-0${1 + (name % 2)}`, outcome };
}

function sourcesOf() {
  const sources = {
    people: PEOPLE,
    asked: [],
    owners: {
      revision: () => sources.people,
      of(hash) {
        sources.asked.push(hash);
        return `C-${hash % sources.people}`;
      },
    },
    documents: {
      summary: (hash) => ({ hash, kind: 'resume', source: 'file', savedOn: null, latestMonth: null }),
    },
    origins: { refresh() {}, revision: () => 0, of: () => undefined },
  };
  return sources;
}

function contentsOf({ candidates, placesById, resumes, others, duplicates }) {
  const people = Array.from({ length: PEOPLE }, (_, id) => candidates[placesById.get(`C-${id}`)]?.file);
  return { people, count: candidates.length, resumes, others, duplicates };
}

test('a stock that is carried on is the one that would be taken afresh, and the earlier one stays as it was', async () => {
  const change = fc.oneof(
    { arbitrary: fc.tuple(fc.nat(30), fc.nat(20)), weight: 8 },
    fc.tuple(fc.nat(30)),
    fc.constant('merge'),
  );
  const property = fc.asyncProperty(fc.array(fc.array(change, { maxLength: 3 })), async (rounds) => {
    const [sources, folder] = [sourcesOf(), new Map()];
    let stock = await takeStock(sources, []);
    for (const changes of rounds) {
      for (const one of changes) {
        if (one === 'merge') sources.people = Math.max(1, sources.people - 1);
        else if (one.length === 1) folder.delete(one[0]);
        else folder.set(one[0], fileOf(one));
      }
      const files = [...folder.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
      const [earlier, asItWas] = [stock, contentsOf(stock)];
      stock = await takeStock(sources, files, earlier);
      const afresh = await takeStock(sources, files);
      expect(contentsOf(stock)).toEqual(contentsOf(afresh));
      expect(stock.resumes.length - stock.duplicates).toBe(new Set(stock.resumes.map(({ hash }) => hash)).size);
      expect(contentsOf(earlier)).toEqual(asItWas);
    }
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
});

test('only the file of a newcomer is looked at', async () => {
  const sources = sourcesOf();
  const [first, second, third] = [1, 2, 3].map((number) => fileOf([number, number]));
  const earlier = await takeStock(sources, [first, third]);
  sources.asked.length = 0;
  const { candidates } = await takeStock(sources, [first, second, third], earlier);
  expect([candidates.length, sources.asked]).toEqual([3, [second.hash]]);
});
