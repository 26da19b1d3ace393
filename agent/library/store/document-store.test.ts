import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { createDice } from '../../../test-scenarios/bench/dice.ts';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { loadVocabulary } from '../../matching/vocabulary/load.ts';
import { deleteVectors, openVectorStore } from '../vectors/store.ts';
import { scrubIndex } from './bulky.ts';
import { documentFrom } from './document.ts';
import { createDocumentStore } from './document-store.ts';
import { openIndex } from './schema.ts';
import { createSegmentStore } from './segment-store.ts';
import { createWordStore } from './word-store.ts';

const vocabulary = loadVocabulary();
const WELDER = documentFrom(
  { ...plainDocument('Sam Example\nWelder'), hash: '', source: 'file', isPdf: false, savedOn: null, hiddenText: [] },
  vocabulary,
);

const hashOf = (name: string) => createHash('sha256').update(name).digest('hex');

function resumeOf(name: string, length = 1) {
  const text = `${name} `.repeat(length);
  return { ...WELDER, ...plainDocument(text), hash: hashOf(name), name, profile: { ...WELDER.profile, name: text } };
}

function openStores(onIndexing = () => {}) {
  const index = openIndex(join(scratchFolder(), 'index.db'));
  onTestFinished(() => index.close());
  const segments = createSegmentStore(index, () => {
    onIndexing();
    return vocabulary.tokeniser;
  });
  const words = createWordStore(index, () => vocabulary.tokeniser);
  return { index, segments, words, documents: createDocumentStore(index, { words, segments }, () => vocabulary) };
}

it('leaves no byte of a forgotten resume, whatever was saved and forgotten around it before', () => {
  const { index, documents } = openStores();
  const vectors = openVectorStore(index, 'model', 1);
  const { pick, between } = createDice('forgetting');
  const names = Array.from({ length: 2000 }, (_, at) => `${pick(['Thornquist', 'Okafor', 'Lindiwe'])}${at}x`);
  const shuffled = names.toSorted((a, b) => (hashOf(a) < hashOf(b) ? -1 : 1));
  const named = (start: string) => shuffled.filter((name) => name.startsWith(start));
  function save(name: string) {
    const resume = resumeOf(name, between(3, 40));
    documents.save([resume]);
    vectors.save(resume.hash, 'outline', { keys: [], places: [0], vectors: [new Int8Array(Buffer.from(resume.text))] });
  }
  function forget(name: string) {
    documents.forget(hashOf(name));
    deleteVectors(index, [hashOf(name)]);
  }
  index.transaction(() => {
    names.forEach(save);
    named('Okafor').forEach(forget);
    named('Lindiwe').slice(0, 100).forEach(save);
    named('Thornquist').forEach(forget);
  })();
  scrubIndex(index);

  const bytes = readFileSync(index.name, 'latin1') + readFileSync(`${index.name}-wal`, 'latin1');
  expect(new Set(bytes.toLowerCase().match(/thornquist|okafor|lindiwe/g))).toEqual(new Set(['lindiwe']));
  expect(shuffled.filter((name) => documents.load(hashOf(name))?.name === name)).toEqual(named('Lindiwe'));
  expect(index.pragma('integrity_check', { simple: true })).toBe('ok');
});

it('keeps a word until the last text that has it is gone, counted by then or not', async () => {
  const { documents, words } = openStores();
  const [first, second, third] = ['Quillfeather quilted', 'Quilted in Québec', 'Quilted quoins'].map((text) =>
    resumeOf(text, 2),
  );
  documents.save([first, second]);
  await words.catchUp();
  expect(words.startingWith('qu')).toEqual(['quebec', 'quillfeather', 'quilted']);

  documents.save([third]);
  for (const { hash } of [first, third]) documents.forget(hash);
  await words.catchUp();
  expect(words.startingWith('qu')).toEqual(['quebec', 'quilted']);
  documents.forget(second.hash);
  expect(words.startingWith('')).toEqual([]);
});

it('counts no word of a text that is forgotten during the counting', async () => {
  const { documents, words } = openStores();
  const [ana, bo] = ['Ana', 'Bo'].map((name) => resumeOf(name));
  documents.save([ana, bo]);
  const counting = words.catchUp();
  documents.forget(ana.hash);
  await counting;
  expect(words.startingWith('')).toEqual(['bo']);
});

it('indexes everybody although a segment is dropped while another is being made', async () => {
  const [ana, bo, cy] = ['Ana', 'Bo', 'Cy'].map((name) => resumeOf(name));
  const readAgain = [];
  const { documents, segments } = openStores(() => documents.save(readAgain.splice(0)));
  documents.save([ana, bo, cy]);
  await segments.indexOf([{ document: ana }, { document: bo }]);

  readAgain.push(ana);
  const { segmentAt } = await segments.indexOf([ana, bo, cy].map((document) => ({ document })));
  expect(readAgain).toEqual([]);
  expect([...segmentAt]).toEqual([0, 0, 1]);
});
