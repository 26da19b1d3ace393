import { defineConfig } from 'vitest/config';
import { findPostgres } from './test-scenarios/support/postgres.ts';

const BESIDE_SOURCE = '{main,renderer,agent,servers,common}/**/*.test.{ts,tsx}';

/** They stand beside their source, but need the build or a model, or recognise text in pictures. */
const SLOW = [
  'agent/library/vectors/meaning.test.ts',
  'agent/models/**/*.test.ts',
  'servers/*/server.test.ts',
  'servers/filesystem/documents.test.ts',
  'servers/filesystem/extract/{document,pdf/pdf}.test.ts',
];

/** The history's tests, which run on SQLite and again on PostgreSQL. */
const OF_THE_HISTORY = ['servers/history/server.test.ts', 'test-scenarios/history/*.test.ts'];
/** These are about mail, and run commands, which keep a history of their own in SQLite alone. */
const OF_MAIL = 'test-scenarios/history/{digest,letters,sending}.test.ts';
const NEED_POSTGRES = 'test-scenarios/postgres/*.test.ts';

const shared = {
  // Importing a module does nothing, so files can share a worker, which then loads and compiles the agent once.
  isolate: false,
  // A second run compiles only the files that changed.
  experimental: { fsModuleCache: true },
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
};

function postgresProjects() {
  const test = {
    ...shared,
    name: 'postgres',
    include: [...OF_THE_HISTORY, NEED_POSTGRES],
    exclude: [OF_MAIL],
    globalSetup: 'test-scenarios/postgres/global-setup.ts',
    setupFiles: 'test-scenarios/postgres/setup.ts',
  };
  // In CI on Linux they fail without it.
  if ((process.env.CI && process.platform === 'linux') || findPostgres()) return [{ test }];
  process.stderr.write(
    "Skipping the history's tests on PostgreSQL, which is not installed. They still run on SQLite.\n",
  );
  return [];
}

export default defineConfig({
  test: {
    // Scenario tests start real servers and a real browser, on machines that may have two cores.
    // They also spend much of their time waiting, so no core is kept spare.
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'unit', include: [BESIDE_SOURCE], exclude: SLOW } },
      {
        test: {
          ...shared,
          name: 'scenarios',
          include: ['test-scenarios/**/*.test.ts', ...SLOW],
          exclude: [NEED_POSTGRES],
        },
      },
      ...postgresProjects(),
    ],
  },
});
