import { once } from 'node:events';
import { createReadStream, readdirSync, truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { modelForTests } from '../../test-scenarios/support/model.ts';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { EMBEDDING, obtainModel } from './model.ts';

const real = await modelForTests();

const obtain = (source, watcher = {}) =>
  obtainModel(EMBEDDING, source, { signal: new AbortController().signal, onBytes() {}, ...watcher });
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());

function sendRealFile(request, response) {
  createReadStream(request.url.endsWith('.onnx') ? real.weightsFile : real.tokeniserFile).pipe(response);
}

/** Stands in for Hugging Face, and returns the paths that were asked for. */
async function serveHub(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}/`);
  return asked;
}

beforeEach(() => {
  vi.stubEnv('PLAINSIFT_MODEL_DIR', '');
  return () => vi.unstubAllEnvs();
});

describe.skipIf(!real)('the first use', () => {
  test('downloads the model with progress, and later ones open no connection', async () => {
    const [asked, cache, shares] = [await serveHub(sendRealFile), scratchFolder(), []];
    const model = await obtain({ cache }, { onBytes: (done, total) => shares.push(done / total) });
    expect(await obtain({ cache })).toEqual(model);
    expect(asked).toEqual([
      '/Xenova/all-MiniLM-L6-v2/resolve/main/tokenizer.json',
      '/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model_quantized.onnx',
    ]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test('may happen in two places at once', async () => {
    await serveHub(sendRealFile);
    const cache = scratchFolder();
    await Promise.all([obtain({ cache }), obtain({ cache })]);
    expect(filesIn(cache)).toHaveLength(2);
  });

  test('is repeated only for a file that was damaged since', async () => {
    const [asked, cache] = [await serveHub(sendRealFile), scratchFolder()];
    truncateSync((await obtain({ cache })).tokeniserFile, 100);
    await obtain({ cache });
    expect(asked.slice(2)).toEqual([asked[0]]);
  });
});

test.each([
  ['a refusal', (_, response) => response.writeHead(403).end(), 'answered 403'],
  ["a hotel's sign-in page", (_, response) => response.end('<html>Welcome, guest</html>'), 'a different file'],
  ['more than was ordered', (_, response) => response.write(Buffer.alloc(1_000_000)), 'a different file'],
  ['a connection that is cut', (_, response) => response.destroy(), 'cannot be reached'],
  ['a line that drops', (_, response) => response.write('{', () => response.destroy()), 'try again when online'],
  ['a server that never answers', () => {}, 'stopped answering', 50],
  ['a server that falls silent', (_, response) => response.write('{'), 'stopped answering', 50],
])('%s is explained and leaves nothing behind', async (_, answer, words, patienceMs?) => {
  await serveHub(answer);
  const cache = scratchFolder();
  await expect(obtain({ cache, patienceMs })).rejects.toMatchObject({
    code: 'MISSING_DEPENDENCY',
    message: expect.stringContaining(words),
  });
  expect(filesIn(cache)).toEqual([]);
});

test('cancelling a download is not reported as a failure', async () => {
  await serveHub((_, response) => response.write('{'));
  const cancel = new AbortController();
  const download = obtain({ cache: scratchFolder() }, { signal: cancel.signal, onBytes: () => cancel.abort() });
  await expect(download).rejects.toMatchObject({ name: 'AbortError' });
});

describe('a folder that the user names', () => {
  const folderWith = (weights, content = 'weights') => scratchFolder({ 'tokenizer.json': '{}', [weights]: content });

  test.each(['onnx/model_quantized.onnx', 'model_quantized.onnx'])('may hold %s', async (weights) => {
    const [asked, folder] = [await serveHub(() => {}), folderWith(weights)];
    vi.stubEnv('PLAINSIFT_MODEL_DIR', folder);
    expect((await obtain({})).weightsFile).toBe(join(folder, weights));
    expect(asked).toEqual([]);
  });

  test('counts as another model when its weights differ', async () => {
    const idOf = async (content) => (await obtain({ folder: folderWith('model_quantized.onnx', content) })).id;
    expect(await idOf('one')).toBe(await idOf('one'));
    expect(await idOf('one')).not.toBe(await idOf('other'));
  });

  test('is refused, with no download, when it lacks the model', async () => {
    const asked = await serveHub(() => {});
    await expect(obtain({ folder: scratchFolder() })).rejects.toThrow('it has no model_quantized.onnx');
    expect(asked).toEqual([]);
  });
});
