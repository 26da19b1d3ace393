import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test-scenarios/support/scratch.ts';
import { limitsFrom } from '../limits.ts';
import { createPool } from './pool.ts';

/** A reader that misbehaves on demand, in ways that no known file makes the real one do. */
const UNRELIABLE_READER = `
  let poisoned = false;
  process.on('message', ({ path }) => {
    if (path === 'crash' || poisoned) process.exit(1);
    poisoned = path === 'poison';
    while (path === 'hang');
    process.send({ document: { text: path } });
  });`;

function onePool(env = {}) {
  const pool = createPool(join(scratchFolder({ 'reader.cjs': UNRELIABLE_READER }), 'reader.cjs'), 1);
  onTestFinished(() => pool.close());
  return (path, { ocr = false, signal = undefined } = {}) =>
    pool.read({ path, ocr, limits: limitsFrom(env) }, signal).then(
      ({ text }) => text,
      ({ code }) => code,
    );
}

test('a file that crashes its reader costs that one file', async () => {
  const read = onePool();
  expect(await Promise.all([read('a'), read('crash'), read('b')])).toEqual(['a', 'CORRUPT_FILE', 'b']);
});

test('a file is not blamed for the harm that an earlier one did', async () => {
  const read = onePool();
  expect(await Promise.all([read('poison'), read('a')])).toEqual(['poison', 'a']);
});

test('OCR waits behind ordinary reading, even reading that was asked for later', async () => {
  const read = onePool();
  const order = [];
  await Promise.all([read('a'), read('scan', { ocr: true }), read('b')].map(async (text) => order.push(await text)));
  expect(order).toEqual(['a', 'b', 'scan']);
});

test('cancelling drops queued work and stops OCR that has begun', async () => {
  const read = onePool();
  const call = new AbortController();
  const results = [read('hang', { ocr: true, signal: call.signal }), read('a', { signal: call.signal }), read('b')];
  call.abort();
  expect(await Promise.all(results)).toEqual(['TIMEOUT', 'TIMEOUT', 'b']);
});
