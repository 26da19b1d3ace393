/** A real PostgreSQL server of our own, in a temporary folder and on a free port of loopback. */
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { LOOPBACK, listen } from '../../common/http.ts';

export interface Postgres {
  /** Of a database whose owner is no superuser, and may create others. */
  url: string;
  pid(): number;
  /** As in a crash: nothing more is written, and the next start recovers from the log. */
  crash(): Promise<void>;
  /** Waits for it to have ended, if somebody else has killed it. */
  restart(): Promise<void>;
  remove(): Promise<void>;
}

const DEBIAN = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root. */
const NOBODY = 65_534;

/** The folder of PostgreSQL's programs, if it is installed. */
export function findPostgres(): string | undefined {
  const debians = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...debians.reverse(), ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

function program(name: string): string {
  const folder = findPostgres();
  if (!folder) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
  return join(folder, name);
}

export function psql(url: string, ...statements: string[]): string {
  const args = ['-XAtq', '-v', 'ON_ERROR_STOP=1', ...statements.flatMap((each) => ['-c', each]), url];
  return execFileSync(program('psql'), args, { encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function dumpOf(url: string, schema: string): string {
  return execFileSync(program('pg_dump'), ['--schema', schema, url], { encoding: 'utf8', maxBuffer: 1 << 28 });
}

export async function freePort(): Promise<number> {
  const probe = createServer();
  const port = await listen(probe, 0);
  await once(probe.close(), 'close');
  return port;
}

function whenReady(server: ChildProcess): Promise<void> {
  const log: string[] = [];
  return new Promise((resolve, reject) => {
    server.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${log.join('\n')}`)));
    if (!server.stderr) return;
    createInterface(server.stderr).on('line', (line) => {
      if (log.push(line) && line.includes('ready to accept connections')) resolve();
    });
  });
}

export async function startPostgres({ fsync }: { fsync: 'on' | 'off' }): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), 'plainsift-postgres-'));
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  execFileSync(
    program('initdb'),
    ['-D', folder, '-U', 'admin', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'],
    options,
  );
  const port = await freePort();
  const args = ['-D', folder, '-h', LOOPBACK, '-p', String(port), '-k', '', '-c', `fsync=${fsync}`];

  let server: ChildProcess;
  let ended: Promise<unknown> = Promise.resolve();
  async function restart(): Promise<void> {
    await ended;
    server = spawn(program('postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    ended = once(server, 'close');
    await whenReady(server);
  }
  async function crash(): Promise<void> {
    server.kill('SIGQUIT');
    await ended;
  }

  await restart();
  const place = `${LOOPBACK}:${port}`;
  psql(`postgres://admin@${place}/postgres`, 'CREATE ROLE team LOGIN CREATEDB', 'CREATE DATABASE team OWNER team');
  return {
    url: `postgres://team@${place}/team`,
    pid: () => server.pid ?? Number.NaN,
    crash,
    restart,
    remove: () => crash().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}
