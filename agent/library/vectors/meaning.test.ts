import { spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { plainDocument } from '../../../common/document.ts';
import { entryPath, packagePath } from '../../../common/package.ts';
import { openDatabase } from '../../../common/sqlite.ts';
import { modelForTests } from '../../../test-scenarios/support/model.ts';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { cosine } from '../../matching/evidence/meaning/vector.ts';
import { readProfile } from '../../matching/resume/read-profile.ts';
import { createMeaning } from './meaning.ts';

const model = await modelForTests();

const sample = (name) => readFileSync(packagePath('resumes', name), 'utf8');
const TEXTS = {
  nurse: sample('Desmond_Achterberg.txt'),
  driver: sample('BOOKER VASQUEZ.txt'),
  accountant: sample('Lucia_Marchetti-Adeyemi.txt'),
};

const briefWith = (...criteria) => ({
  title: 'ICU Nurse',
  ad: { work: 'Assess and care for critically ill adults.' },
  criteria: criteria.map((text) => ({ text, kind: 'skill', alternatives: [] })),
});
const BRIEF = briefWith('Looking after patients on breathing machines', 'Mentoring newly qualified staff');

const documentOf = (hash, text, quickScore = 60) => ({
  hash,
  quickScore,
  words: 500,
  doubtsIn: () => [],
  load: vi.fn(() => ({ text, profile: readProfile(plainDocument(text)) })),
});
const candidates = (quickScore?) => Object.entries(TEXTS).map(([hash, text]) => documentOf(hash, text, quickScore));
const crowd = () => Array.from({ length: 24 }, (_, number) => documentOf(`copy ${number}`, TEXTS.driver, 0));
const loaded = (documents) => documents.filter(({ load }) => load.mock.calls.length > 0);

function open(database = openDatabase(':memory:'), source = {}) {
  const meaning = createMeaning({ database, source: () => source });
  onTestFinished(() => meaning.close());
  return { ...meaning, database };
}

/** The embedder processes that are started from now on. */
function watchProcesses() {
  const started = [];
  const note = (message) => started.push(message.process);
  subscribe('child_process', note);
  onTestFinished(() => unsubscribe('child_process', note));
  return started;
}

describe.skipIf(!model)('with the model', () => {
  test('embedding in the background waits for a job that is being refined', async () => {
    const meaning = open();
    const steps = [];
    const embedder = await meaning.embedder(() => void steps.push('background'));
    const refining = meaning.refine(BRIEF, candidates(0)).then(() => steps.push('refined'));
    await Promise.all([refining, embedder.complete(['another'], 'background')]);
    expect(steps).toEqual(['refined', 'background']);
  });

  test('a nurse is nearest to a nursing job, and related wording is found', async () => {
    const { nurse, driver, accountant } = Object.fromEntries(await open().refine(BRIEF, candidates()));
    expect(nurse.overall).toBeGreaterThan(Math.max(driver.overall, accountant.overall) + 0.2);
    expect(nurse.titles).toHaveLength(2);
    expect(nurse.titles[0]).toBeGreaterThan(driver.titles[0] + 0.2);
    const { start, end } = readProfile(plainDocument(TEXTS.nurse)).sentences[nurse.sentences[0][0].sentence];
    expect(TEXTS.nurse.slice(start, end)).toContain('mechanical ventilation');
  });

  test('a doubt is put to the entailment model once, and its answer goes with the resume', async () => {
    const brief = briefWith('Caring for ventilated patients', 'Repairing ventilation ducts');
    const doubting = () => [
      { ...documentOf('nurse', TEXTS.nurse), doubtsIn: ({ sentences }) => sentences.map(([near]) => [near]) },
    ];
    const [meaning, again] = [open(), doubting()];
    const answered = await meaning.refine(brief, doubting());
    const [[caring, unasked], [repairing]] = answered.get('nurse').sentences;
    expect(caring.entailment).toBeGreaterThan(1);
    expect(repairing.entailment).toBeLessThan(-1);
    expect(unasked.entailment).toBeUndefined();

    expect(await open(meaning.database).refine(brief, again)).toEqual(answered);
    expect(loaded(again)).toEqual([]);
    meaning.forget(['nurse']);
    expect(meaning.database.prepare('SELECT * FROM entailments').all()).toEqual([]);
  });

  test('a model folder without the entailment model still compares', async () => {
    const doubting = { ...documentOf('nurse', TEXTS.nurse), doubtsIn: ({ sentences }) => sentences };
    const nearness = await open(undefined, { folder: dirname(model.tokeniserFile) }).refine(BRIEF, [doubting]);
    expect(nearness.get('nurse').sentences[0][0]).toEqual({ sentence: expect.any(Number), cosine: expect.any(Number) });
  });

  test('nearness depends neither on the name nor on who else applied', async () => {
    const renamed = documentOf('renamed', TEXTS.nurse.replace('Desmond Achterberg', 'Mei Zhang'));
    const [alone, together] = [await open().refine(BRIEF, [renamed]), await open().refine(BRIEF, candidates())];
    expect(alone.get('renamed')).toEqual(together.get('nurse'));
  });

  test('texts that are only tried out are as near as in a library, and nothing of them is kept', async () => {
    const meaning = open();
    const tried = await meaning.tryOut(BRIEF, candidates());
    expect(await meaning.unread(Object.keys(TEXTS))).toBe(3);
    expect(tried).toEqual(await meaning.refine(BRIEF, candidates()));
  });

  test('a text has one vector, whatever is embedded with it and however long it is', async () => {
    const { embed } = open();
    const [alone] = await embed(['payroll']);
    const [long, together, empty] = await embed(['ward round '.repeat(2000), 'payroll', '']);
    expect(together).toEqual(alone);
    expect(cosine(long, long)).toBeCloseTo(1, 1);
    expect(cosine(empty, alone)).toBe(0);
  });

  test('a low score gets no sentences, even when another job had them embedded', async () => {
    const meaning = open();
    const before = await meaning.refine(BRIEF, candidates(10));
    expect(before.get('nurse').sentences).toBeNull();
    expect((await meaning.refine(BRIEF, candidates(60))).get('nurse').sentences).toHaveLength(2);
    expect(await meaning.refine(BRIEF, candidates(10))).toEqual(before);
  });

  test('an edited job gives what a fresh start gives, and no resume is read again', async () => {
    const [meaning, again] = [open(), candidates()];
    await meaning.refine(BRIEF, candidates());
    const edited = briefWith('Blood transfusions', BRIEF.criteria[0].text);
    for (const brief of [edited, { ...edited, title: 'Paramedic' }]) {
      expect(await meaning.refine(brief, again)).toEqual(await open(meaning.database).refine(brief, again));
    }
    expect(loaded(again)).toEqual([]);
  });

  test('work that was cut off goes on where it stopped', async () => {
    const [first, cancel, again, onProgress] = [open(), new AbortController(), crowd(), vi.fn()];
    const stopAtFive = ({ done }) => done === 5 && cancel.abort();
    const cutOff = first.refine(BRIEF, crowd(), { signal: cancel.signal, onProgress: stopAtFive });
    await expect(cutOff).rejects.toMatchObject({ name: 'AbortError' });
    expect((await open(first.database).refine(BRIEF, again, { onProgress })).size).toBe(24);
    expect(loaded(again)).toHaveLength(19);
    expect(onProgress).toHaveBeenLastCalledWith({ step: 'embed', done: 19, total: 19 });
  });

  test('a forgotten resume leaves no trace in the file, even while it is being embedded', async () => {
    const file = join(scratchFolder(), 'index.db');
    const meaning = open(openDatabase(file));
    await meaning.refine(BRIEF, candidates());
    const late = documentOf('latecomer', TEXTS.nurse);
    const load = () => {
      queueMicrotask(() => meaning.forget(['nurse', 'latecomer']));
      return late.load();
    };
    const nearness = await meaning.refine(BRIEF, [...candidates(), { ...late, load }]);
    meaning.database.close();
    expect([...nearness.keys()]).toEqual(['driver', 'accountant']);
    expect(readFileSync(file, 'latin1').match(/nurse|latecomer|driver/g)).toEqual(Array(4).fill('driver'));
  });

  test('naming another model folder takes effect without a restart', async () => {
    const source = { folder: null };
    const { embed } = open(undefined, source);
    const before = await embed(['payroll']);
    source.folder = scratchFolder();
    await expect(embed(['payroll'])).rejects.toThrow(source.folder);
    source.folder = dirname(model.tokeniserFile);
    expect(await embed(['payroll'])).toEqual(before);
  });

  test('a crash of the embedder loses nobody', async () => {
    const started = watchProcesses();
    const crashOnce = ({ done }) => done === 3 && started[0].kill('SIGKILL');
    const nearness = await open().refine(BRIEF, crowd(), { onProgress: crashOnce });
    expect(started[0].signalCode).toBe('SIGKILL');
    expect([...nearness.values()]).toEqual(Array(24).fill(nearness.get('copy 0')));
  });

  test('an embedder that died while idle is replaced', async () => {
    const [started, { embed }] = [watchProcesses(), open()];
    const before = await embed(['payroll']);
    started[0].kill('SIGKILL');
    await once(started[0], 'exit');
    expect(await embed(['payroll'])).toEqual(before);
  });

  test('closing cancels the work and ends every process', async () => {
    const [started, meaning] = [watchProcesses(), open()];
    const closeEarly = ({ done }) => done === 1 && meaning.close();
    await expect(meaning.refine(BRIEF, crowd(), { onProgress: closeEarly })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(new Set(started.map((child) => child.signalCode))).toEqual(new Set(['SIGKILL']));
  });

  test('the embedder ends when its parent is killed', async () => {
    const parent = `const [entry, ...args] = process.argv.slice(1);
      const child = require('node:child_process').fork(entry, args, { execArgv: [] });
      child.on('message', () => process.kill(process.pid, 'SIGKILL')).send(['nurse']);`;
    const args = ['-e', parent, entryPath('model'), 'embedding', model.tokeniserFile, model.weightsFile, '1'];
    // The embedder inherits the parent's output, so the pipes close only when both have gone.
    const ending = await once(spawn(process.execPath, args), 'close');
    expect(ending).toEqual(process.platform === 'win32' ? [1, null] : [null, 'SIGKILL']);
  });
});

test('a folder with a damaged model is explained', async () => {
  const folder = scratchFolder({ 'tokenizer.json': '{}', 'model_quantized.onnx': 'not a model' });
  await expect(open(undefined, { folder }).refine(BRIEF, candidates())).rejects.toMatchObject({
    code: 'MISSING_DEPENDENCY',
    message: expect.stringContaining('check the model folder'),
  });
});
