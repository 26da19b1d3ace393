import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { modelForTests } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openProvider } from './provider.ts';

const model = await modelForTests();

/** As on a developer's computer, where other programs' keys and tracing are in the environment. */
async function watchedCommand(workspace: string) {
  const elsewhere = await openProvider();
  onTestFinished(elsewhere.close);
  const log = join(scratchFolder(), 'network.log');
  const inherited = {
    NETWORK_LOG: log,
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'no-network.cjs'))}`,
    LANGSMITH_TRACING: 'true',
    LANGCHAIN_TRACING_V2: 'true',
    LANGCHAIN_CALLBACKS_BACKGROUND: 'false',
    LANGSMITH_ENDPOINT: elsewhere.address,
    OPENAI_API_KEY: 'of-another-program',
    OPENAI_BASE_URL: elsewhere.address,
  };
  return {
    address: elsewhere.address,
    run: (args: string[], { input = '', env = {} } = {}) =>
      plainsift(workspace, [...args, '--json'], { input, env: { ...inherited, ...env } }),
    processesThat: (event: string) => [
      ...new Set(readFileSync(log, 'utf8').match(new RegExp(`(?<=^${event} ).+`, 'gm'))),
    ],
  };
}

test.skipIf(!model)('matching and chatting open no connection, though tracing is inherited', async () => {
  const workspace = scratchFolder({ 'memory/facts.md': '- The salary for this position is 60,000 dollars a year.' });
  const { run, processesThat } = await watchedCommand(workspace);
  const env = { PLAINSIFT_MODEL_DIR: dirname(model.tokeniserFile) };

  const matched = await run(['match', scratchFolder(WELDERS), '--job', '-'], { input: WELDER_AD, env });
  expect(matched.lines).toMatchObject([{ embeddings: true }]);
  const asked = await run(['ask'], { input: 'show the top two\nhow much does the job pay?\n', env });
  expect(asked.lines[0].answer).toContain('Ottoline Quarrington');
  // The question shares no word with the fact, so it was recalled by its meaning.
  expect(asked.lines[1].answer).toContain('60,000 dollars');

  expect(processesThat('started')).toEqual(expect.arrayContaining(['filesystem-server.js', 'history-server.js']));
  expect(processesThat('connected')).toEqual([]);
});

test('the same watch does see a connection once a model is set, and the user is told that it failed', async () => {
  const { run, address, processesThat } = await watchedCommand(scratchFolder());
  const { lines } = await run(['ask', 'hello'], { env: { PLAINSIFT_LLM_MODEL: 'any', PLAINSIFT_LLM_URL: address } });
  expect(lines[0].notices).toEqual([expect.stringContaining('Nothing answered at 127.0.0.1')]);
  expect(processesThat('connected')).toEqual(['cli.js']);
});
