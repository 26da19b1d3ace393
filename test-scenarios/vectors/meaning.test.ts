import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { rmSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openOutsideIndex } from '../../agent/clients/vectors/outside-index.ts';
import { openWorkspace, type Workspace } from '../../main/workspace.ts';
import { plainsift } from '../support/cli.ts';
import { modelForTests } from '../support/model.ts';
import { temporaryFolder } from '../support/scratch.ts';
import { isAvailable, type Service, startService } from './services.ts';

const model = await modelForTests();
const [folder, home] = [temporaryFolder(), temporaryFolder()];

const BREATHING = 'looking after people on breathing machines';
const WEANED = 'Weaned critically ill patients from ventilators.';
const PEOPLE = {
  'Ada Quillfeather': ['Registered Nurse', 'Drew up the weekly rota.', WEANED],
  'Bram Oakhurst': ['Ward Nurse', 'Gave medicines and dressed wounds.', 'Used Cerner for charts.'],
  'Cleo Marchbank': ['Accountant', 'Closed the books each month in Xero.', 'Chased overdue invoices.'],
  'Dov Ashcombe': ['Truck Driver', 'Hauled frozen food across three states.', 'Kept fuel logs in Xero.'],
  'Edda Thorncroft': ['Baker', 'Made sourdough loaves and croissants.'],
  'Finn Larkspur': ['Gardener', 'Pruned fruit trees and laid lawns.'],
  'Gita Wrenfield': ['Plumber', 'Fitted boilers and mended burst pipes.'],
};

function save(name, [title, ...work]) {
  const email = `${name.toLowerCase().replace(' ', '.')}@example.com`;
  const role = [`${title}, Larkfield Group`, 'Jan 2015 - Dec 2024', ...work.map((line) => `• ${line}`)].join('\n');
  writeFileSync(join(folder, `${name}.txt`), `${name}\n${email}\n\nExperience\n${role}\n\nEducation\nDiploma, 2008\n`);
}

let workspace: Workspace;
let hoursLater = 0;
const find = (meaning, rest = {}) => workspace.agent.search.find({ query: '', meaning, ...rest });
const names = async (meaning, rest?) => (await find(meaning, rest)).hits.map(({ name }) => name);
const idOf = async (query) => (await workspace.agent.search.everybody({ query }))[0];

async function restart() {
  await workspace?.close();
  workspace = await openWorkspace(home, { environment: {}, now: () => new Date(Date.now() + hoursLater * 3_600_000) });
}

describe.skipIf(!model)('search by meaning', () => {
  beforeAll(async () => {
    for (const [name, career] of Object.entries(PEOPLE)) save(name, career);
    await restart();
    await workspace.agent.library.addFolder(folder);
    await workspace.agent.library.read();
  });

  afterAll(async () => {
    await workspace?.close();
    for (const each of [folder, home]) rmSync(each, { recursive: true, force: true, maxRetries: 5 });
  });

  it('says who is not embedded yet, and embeds them and later arrivals in one process of a low priority', async () => {
    expect(await find(BREATHING)).toMatchObject({ total: 0, meaning: { among: 7, waiting: 7 } });
    const started = [];
    const note = (message) => started.push(message.process);
    subscribe('child_process', note);
    onTestFinished(() => unsubscribe('child_process', note));

    workspace.agent.stayCurrent();
    await expect.poll(workspace.agent.search.waiting, { interval: 250 }).toBe(0);
    save('Hugo Pennywhistle', ['Teacher', 'Taught algebra to teenagers.']);
    await expect.poll(async () => (await names('maths lessons'))[0], { interval: 500 }).toBe('Hugo Pennywhistle');
    expect(started.map(({ pid }) => getPriority(pid))).toEqual([Math.max(10, getPriority())]);

    await restart();
    expect(await workspace.agent.search.waiting()).toBe(0);
  });

  describe.each([
    ['built-in', 'Edda Thorncroft'],
    ['chroma', 'Finn Larkspur'],
    ['pinecone', 'Gita Wrenfield'],
  ])('in the %s store', (kind, toErase) => {
    describe.skipIf(!isAvailable(kind))('like every other', () => {
      const isOutside = kind !== 'built-in';
      let service: Service;
      const space = () => ({ kind, address: service.address, name: workspace.agent.settings.read().vector_space });
      async function held() {
        service.settle();
        return (await openOutsideIndex(space(), service.key)).count();
      }

      beforeAll(async () => {
        service = isOutside ? await startService(kind) : null;
        await workspace.agent.vectorStore.change(service && { kind, address: service.address, key: service.key ?? '' });
        await workspace.agent.search.embedLibrary();
      });
      afterAll(() => service?.close());

      it('finds work told in other words and shows the passage, at once and once reads have caught up', async () => {
        const first = await find(BREATHING);
        expect(first.hits[0]).toMatchObject({
          name: 'Ada Quillfeather',
          snippets: [{ text: expect.stringContaining(WEANED) }],
        });
        expect(first.total).toBe(first.searched);
        service?.settle();
        hoursLater++;
        expect(await find(BREATHING)).toEqual(first);
      });

      it('keeps to a query and to the filters', async () => {
        expect(await names('delivering goods by road', { query: 'xero' })).toEqual(['Dov Ashcombe', 'Cleo Marchbank']);
        expect(await names('bookkeeping', { query: 'xero' })).toEqual(['Cleo Marchbank', 'Dov Ashcombe']);
        expect(await names(BREATHING, { facts: { language: ['Not in English'] } })).toEqual([]);
      });

      it.runIf(isOutside)('sends only numbers and random ids', () => {
        const writes = service.proxy.sent.filter(({ url }) => /upsert|query/.test(url));
        const strings = new Set();
        for (const { body } of writes)
          JSON.parse(body, (_, value) => {
            if (typeof value === 'string') strings.add(value);
            return value;
          });
        // Chroma's client sends a vector as base64.
        const isOpaque = (text) => /^(?:[0-9a-f]{16}(?:-\d)?|[\w+/]{2048}|distances)$/.test(text);
        expect(strings.size).toBeGreaterThan(10);
        expect([...strings].filter((text) => !isOpaque(text) && text !== space().name)).toEqual([]);
      });

      it.runIf(isOutside)('fills a store again that has lost its vectors', async () => {
        const before = await held();
        await (await openOutsideIndex(space(), service.key)).clear();
        expect(await held()).toBe(0);
        const { searched, meaning } = await find(BREATHING);
        expect(meaning.waiting).toBe(searched);
        await workspace.agent.search.embedLibrary();
        expect(await held()).toBe(before);
      });

      it('forgets somebody who is erased; a store that is down says so, stops no ranking, and is asked again', async () => {
        const before = isOutside && (await held());
        if (isOutside) service.proxy.isDown = true;
        const { vectorStores } = await workspace.agent.privacy.erase([await idOf(toErase)]);
        expect(vectorStores).toEqual(isOutside ? [expect.stringContaining('cannot be reached')] : []);
        if (isOutside) {
          await expect(find(BREATHING)).rejects.toThrow(`at ${service.address}) cannot be reached`);
          const job = { text: 'Nurse\n\nRequirements\n- Cerner', folders: [folder], must: [], embeddings: false };
          expect((await workspace.agent.screening.match(job)).ranking.people.length).toBeGreaterThan(4);
          service.proxy.isDown = false;
          await restart();
          await expect.poll(held).toBeLessThan(before);
        }
        expect(await names(PEOPLE[toErase][1])).not.toContain(toErase);
      });

      it.runIf(isOutside)('empties a store that is no longer used', async () => {
        expect(await held()).toBeGreaterThan(0);
        expect([await workspace.agent.vectorStore.change(null), await held()]).toEqual([null, 0]);
      });
    });
  });

  it('takes the store from the environment, and leaves nothing there of an index that was lost', async () => {
    const service = await startService('pinecone');
    onTestFinished(service.close);
    const space = { kind: 'pinecone', address: service.address, name: workspace.agent.settings.read().vector_space };
    const index = await openOutsideIndex(space, service.key);
    await index.add([{ id: 'lost', vectors: [new Int8Array(384).fill(1)] }]);
    const env = {
      PLAINSIFT_VECTOR_STORE: 'pinecone',
      PLAINSIFT_VECTOR_URL: service.address,
      PLAINSIFT_VECTOR_KEY: service.key,
    };

    const { lines } = await plainsift(home, ['search', '--meaning', BREATHING, '--top', '1', '--json'], { env });
    expect(lines).toMatchObject([{ meaning: BREATHING, hits: [{ name: 'Ada Quillfeather' }] }]);
    service.settle();
    const entries = await index.nearest(new Int8Array(384).fill(1), 50, null);
    expect([entries.length, entries.includes('lost')]).toEqual([lines[0].searched, false]);
  });

  it('says that it needs the model when that is turned off', async () => {
    workspace.agent.settings.change({ embeddings: false });
    await expect(find(BREATHING)).rejects.toThrow('Turn it on in Settings');
  });
});
