import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, posix } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { packagePath } from '../common/package.ts';
import { scratchFolder } from './support/scratch.ts';

const RULES = packagePath('.dependency-cruiser.cjs');
const ROOMS = 'matching workspace clients models library recruiting seeker writing privacy assistant'.split(' ');

/** A rule, and an import that breaks it. Only types are imported, unless the row ends in 'value'. */
const BREACHES = [
  ...ROOMS.map((room, at) => [
    `${room}-imports-only-earlier-rooms`,
    `agent/${room}/up.ts`,
    ROOMS[at + 1] ? `agent/${ROOMS[at + 1]}/later.ts` : 'agent/agent.ts',
  ]),
  ['no-cycles', 'common/one.ts', 'common/other.ts'],
  ['no-cycles', 'common/other.ts', 'common/one.ts'],
  ['the-agent-has-only-rooms', 'main/a.ts', 'agent/attic/a.ts'],
  ['every-import-resolves', 'main/b.ts', 'not-installed'],
  ['source-needs-no-tests', 'main/c.ts', 'test-scenarios/a.ts'],
  ['renderer-sees-only-the-backend', 'renderer/a.ts', 'agent/agent.ts'],
  ['renderer-takes-only-types', 'renderer/b.ts', 'main/backend/a.ts', 'value'],
  ['renderer-needs-no-node', 'renderer/c.ts', 'node:fs'],
  ['nobody-imports-the-renderer', 'main/d.ts', 'renderer/d.ts'],
  ['nobody-imports-a-host', 'agent/library/a.ts', 'main/backend/a.ts'],
  ['only-the-shell-imports-electron', 'main/e.ts', 'electron'],
  ['agent-sees-only-contracts', 'agent/library/b.ts', 'servers/history/store.ts'],
  ['matching-needs-no-node', 'agent/matching/a.ts', 'node:fs'],
  ['matching-is-pure', 'agent/matching/b.ts', 'common/sqlite.ts'],
  ['servers-need-no-agent', 'servers/history/a.ts', 'agent/agent.ts'],
  ['servers-stay-apart', 'servers/filesystem/a.ts', 'servers/history/store.ts'],
  ['only-the-kit-imports-the-sdk', 'main/f.ts', '@modelcontextprotocol/server'],
  ['common-stands-alone', 'common/a.ts', 'agent/agent.ts'],
];

function importing([, from, to, value]) {
  const path = to.endsWith('.ts') ? `./${posix.relative(dirname(from), to)}` : to;
  return [from, value ? `import { a } from '${path}'; a();` : `import type { A } from '${path}'; export type B = A;`];
}

it('every import rule catches an import that breaks it', async () => {
  const cwd = scratchFolder({
    'tsconfig.json': '{}',
    'node_modules/electron/index.js': '',
    'node_modules/@modelcontextprotocol/server/index.js': '',
    ...Object.fromEntries(BREACHES.filter(([, , to]) => to.endsWith('.ts')).map(([, , to]) => [to, ''])),
    ...Object.fromEntries(BREACHES.map(importing)),
  });
  const program = packagePath('node_modules', 'dependency-cruiser', 'bin', 'dependency-cruise.mjs');
  const args = [program, '-c', RULES, '-T', 'json', 'main', 'renderer', 'agent', 'servers', 'common'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });

  const caught = JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${rule.name} ${from}`);
  // A cycle is reported once, from one of its files.
  const expected = BREACHES.filter(([, from]) => from !== 'common/other.ts').map(([rule, from]) => `${rule} ${from}`);
  expect(caught).toEqual(expect.arrayContaining(expected));
  const rules = createRequire(import.meta.url)(RULES).forbidden.map(({ name }) => name);
  expect(new Set(BREACHES.map(([rule]) => rule))).toEqual(new Set(rules));
});
