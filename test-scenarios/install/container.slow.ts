/**
 * The container's files, without a container engine. The Dockerfile's steps run in scratch folders that stand for its
 * stages, and compose.yaml's commands on loopback. It needs root on Linux, the image's Node, PostgreSQL, docker-compose and caddy.
 */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { WELDER_AD, WELDER_NAMES, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { freePort, startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';

const run = promisify(execFile);
/** The paths that the Dockerfile writes to. */
const IN_IMAGE = /(?<=^|[\s=])\/(app|workspace|usr\/local\/bin)\b/g;

const linesOf = (file: string) =>
  readFileSync(packagePath(file), 'utf8')
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));

function buildContext() {
  const context = scratchFolder();
  const [everything, ...exceptions] = linesOf('.dockerignore');
  expect(everything).toBe('*');
  for (const name of exceptions.map((line) => line.slice(1)))
    cpSync(packagePath(name), join(context, name), { recursive: true });
  return context;
}

function newStage(from: string) {
  expect(from, 'the Node that runs this test').toContain(`node:${Number.parseInt(process.versions.node, 10)}-`);
  const root = scratchFolder();
  chmodSync(root, 0o755);
  mkdirSync(join(root, 'usr/local/bin'), { recursive: true });
  const PATH = [join(root, 'usr/local/bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':');
  return { root, cwd: root, env: { PATH }, rooted: (text) => text.replace(IN_IMAGE, `${root}$&`) };
}

async function buildImage() {
  const [context, stages] = [buildContext(), new Map()];
  let stage = null;
  const ignored = () => {};
  const steps = {
    FROM(from) {
      stage = newStage(from);
      stages.set(from.split(' AS ')[1], stage);
    },
    WORKDIR(path) {
      stage.cwd = stage.rooted(path);
      mkdirSync(stage.cwd, { recursive: true });
    },
    COPY(args) {
      const [, from, paths] = /^(?:--from=(\w+) )?(.*)/.exec(args);
      const [target, ...sources] = paths.split(' ').reverse();
      for (const source of sources) {
        const to = posix.join(stage.cwd, target, target.endsWith('/') ? basename(source) : '');
        cpSync(join(stages.get(from ?? null)?.root ?? context, source), to, {
          recursive: true,
          verbatimSymlinks: true,
        });
      }
    },
    RUN: (command) =>
      run('sh', ['-c', stage.rooted(command)], { cwd: stage.cwd, env: { ...process.env, ...stage.env } }),
    ENV: (setting) => Object.assign(stage.env, Object.fromEntries([stage.rooted(setting).split('=')])),
    USER: (user) => Object.assign(stage, { uid: Number(user.split(':')[0]), gid: Number(user.split(':')[1]) }),
    HEALTHCHECK: (args) => Object.assign(stage, { healthCheck: JSON.parse(args.split(' CMD ')[1]) }),
    ENTRYPOINT: (args) => Object.assign(stage, { entryPoint: JSON.parse(args) }),
    CMD: (args) => Object.assign(stage, { command: JSON.parse(args) }),
    VOLUME: ignored,
    EXPOSE: ignored,
  };
  for (const [, step, args] of linesOf('Dockerfile').map((line) => /^(\w+) (.*)/.exec(line))) await steps[step](args);
  return stage;
}

async function composeServices() {
  const env = { ...process.env, PLAINSIFT_HOST: 'localhost', POSTGRES_PASSWORD: 'p@ss/word' };
  const { stdout } = await run('docker-compose', ['config', '--format', 'json'], { cwd: packagePath(), env });
  return JSON.parse(stdout).services;
}

function start([program, ...args], options) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'close');
  onTestFinished(() => child.kill() && ended);
  return child;
}

it('has a Dockerfile that lints, and a compose.yaml that publishes nothing but HTTPS', async () => {
  expect((await run('npx', ['--yes', 'dockerfile-utils@0.16.3', 'lint', packagePath('Dockerfile')])).stdout).toBe('');
  const services = await composeServices();
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['proxy']);
});

it("builds by the Dockerfile's steps, and serves a team and the window as its own user", async () => {
  const { cwd, uid, gid, entryPoint, command, healthCheck, ...image } = await buildImage();
  const { history, proxy } = await composeServices();
  const postgres = await startPostgres({ fsync: 'off' });
  onTestFinished(postgres.remove);
  expect(uid).toBeGreaterThan(0);
  const options = {
    cwd,
    uid,
    gid,
    env: { ...image.env, ...history.environment, PLAINSIFT_DATABASE_URL: postgres.url },
  };
  const inImage = ([program, ...args]) => run(program, args, options);
  const isHealthy = () => inImage(healthCheck).then(Boolean, () => false);

  await expect(inImage([...entryPoint, ...command])).rejects.toThrow('--behind-proxy');
  expect(await isHealthy()).toBe(false);
  // The container's own network is not there to stand between it and everybody else.
  start([...entryPoint, ...history.command.map((word) => word.replace('0.0.0.0', '127.0.0.1'))], options);
  await expect.poll(isHealthy, { timeout: 60_000 }).toBe(true);

  const [certificates, port] = [scratchFolder(), await freePort()];
  const onLoopback = { localhost: `localhost:${port}`, 'history:7411': '127.0.0.1:7411' };
  const proxyEnv = { PATH: process.env.PATH, HOME: certificates, XDG_DATA_HOME: certificates };
  // As root, Caddy would add its authority to this computer's own.
  chownSync(certificates, uid, gid);
  start([...proxy.command.map((word) => onLoopback[word] ?? word), '--disable-redirects'], { env: proxyEnv, uid, gid });

  const { token } = JSON.parse((await inImage([...entryPoint, 'team', 'add', 'Noor', '--json'])).stdout);
  const env = {
    PLAINSIFT_HISTORY_URL: `https://localhost:${port}/mcp`,
    PLAINSIFT_HISTORY_TOKEN: token,
    NODE_EXTRA_CA_CERTS: join(certificates, 'caddy/pki/authorities/local/root.crt'),
  };
  const match = ['match', scratchFolder(WELDERS), '--job', '-', '--no-embeddings', '--json'];
  const ranked = async () => (await plainsift(scratchFolder(), match, { env, input: WELDER_AD })).lines[0]?.candidates;
  await expect.poll(ranked, { timeout: 120_000 }).toMatchObject(WELDER_NAMES.map((name) => ({ name })));

  await postgres.crash();
  expect(await isHealthy()).toBe(false);

  const window = start([...entryPoint, 'serve'], { ...options, env: image.env });
  const [address] = await once(createInterface(window.stdout), 'line');
  expect(await (await fetch(address)).text()).toContain('<title>Plainsift</title>');
});
