import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openOutsideIndex } from '../../agent/clients/vectors/outside-index.ts';
import type { VectorIndex } from '../../agent/clients/vectors/vector-index.ts';
import { openBuiltInIndex } from '../../agent/library/nearest/built-in-index.ts';
import { blend } from '../../agent/matching/evidence/meaning/vector.ts';
import { openDatabase } from '../../common/sqlite.ts';
import { randomVectors } from '../bench/vectors.ts';
import { isAvailable, type Service, startService } from './services.ts';

const vector = randomVectors(7);
const entriesOf = (count, vectors) =>
  Array.from({ length: count }, (_, at) => ({ id: `e${at}`, vectors: Array.from({ length: vectors }, vector) }));
const spaceIn = ({ kind, address }) => ({ kind, address, name: `test-${randomUUID()}` });

/** More records than either service takes, or gives, in one request. */
const ENTRIES = entriesOf(140, 8);
const IDS = ENTRIES.map(({ id }) => id);
const near = (at, topic) => blend([ENTRIES[at].vectors[topic], vector()]);

describe.each(['built-in', 'chroma', 'pinecone'])('the %s index', (kind) => {
  describe.skipIf(!isAvailable(kind))('like every other', () => {
    let service: Service;
    let index: VectorIndex;
    beforeAll(async () => {
      service = kind === 'built-in' ? null : await startService(kind);
      index = service
        ? await openOutsideIndex(spaceIn(service), service.key)
        : openBuiltInIndex(openDatabase(':memory:'));
    });
    afterAll(() => service?.close());

    it('can be searched, cleared and removed from while it is empty', async () => {
      await index.remove(['e1']);
      await index.clear();
      expect([await index.count(), await index.nearest(vector(), 5, null)]).toEqual([0, []]);
    });

    it('takes many entries at once, and doubles none that is sent again', async () => {
      await index.add(ENTRIES);
      await index.add(ENTRIES.slice(0, 3));
      service?.settle();
      expect(await index.count()).toBe(140 * 8);
    });

    it('finds an entry by any one of its vectors', async () => {
      for (let topic = 0; topic < 8; topic++) {
        const found = await index.nearest(near(topic * 17, topic), 3, null);
        expect([found[0], found.length]).toEqual([IDS[topic * 17], 3]);
      }
    });

    it('gives as many entries as were asked for, each once', async () => {
      expect((await index.nearest(vector(), 500, null)).sort()).toEqual(IDS.toSorted());
    });

    it('looks only among those that it is told to, however many', async () => {
      const unknown = Array.from({ length: 10_000 }, (_, at) => `x${at}`);
      const found = await index.nearest(near(5, 0), 500, [...IDS.slice(6, 130), ...unknown, 'e5']);
      expect([found[0], found.toSorted()]).toEqual(['e5', IDS.slice(5, 130).sort()]);
      expect(await index.nearest(vector(), 5, [])).toEqual([]);
    });

    it('removes every vector of an entry', async () => {
      await index.remove(IDS.slice(2));
      service?.settle();
      expect([await index.count(), (await index.nearest(near(9, 7), 5, null)).sort()]).toEqual([16, ['e0', 'e1']]);
    });

    it('can be cleared', async () => {
      await index.clear();
      service?.settle();
      expect([await index.count(), await index.nearest(vector(), 5, null)]).toEqual([0, []]);
    });
  });
});

async function opened(kind, dimension = 384) {
  const service = await startService(kind, dimension);
  onTestFinished(service.close);
  return { ...service, index: await openOutsideIndex(spaceIn(service), service.key) };
}

describe.each(['chroma', 'pinecone'])('%s', (kind) => {
  it.skipIf(!isAvailable(kind))('is tried again while it is busy, and named when it stays so or is down', async () => {
    const { index, proxy, address, settle } = await opened(kind);
    proxy.refusals = [429, 503];
    await index.add(entriesOf(1, 2));
    settle();
    expect(await index.count()).toBe(2);

    proxy.refusals = Array(6).fill(500);
    await expect(index.count()).rejects.toThrow(`at ${address}) is failing, or over its limits`);
    expect(proxy.refusals).toHaveLength(1);
    proxy.refusals = [401];
    await expect(index.count()).rejects.toThrow('refused the key');
    proxy.isDown = true;
    await expect(index.count()).rejects.toThrow(`at ${address}) cannot be reached`);
  });
});

it("passes on Pinecone's reason for refusing an index of another size", async () => {
  const { index } = await opened('pinecone', 1536);
  await expect(index.add(entriesOf(1, 1))).rejects.toThrow(/refused a request: .*dimension of the index 1536/);
});
