import { type ChildProcess, fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { UserError } from '../../common/errors.ts';
import { entryPath } from '../../common/package.ts';
import type { Model } from './model.ts';

/** In the background a process gives way to every other. */
export type Pace = 'foreground' | 'background';

export type Reply<Output> = { outputs: Output[] } | { failure: string; isForeseen?: boolean };

/** A request takes a few seconds at most, so a process that is silent for this long has hung. */
const HUNG_AFTER_MS = 60_000;
/** A process holds 150 to 450 MB and starts within two seconds, so an idle one is not kept for long. */
const IDLE_AFTER_MS = 60_000;

/** At the very lowest, a busy computer could keep it waiting until it seemed to have hung. */
const BACKGROUND_PRIORITY = constants.priority.PRIORITY_BELOW_NORMAL;

/** One process of a model, started when it is needed. It takes one request at a time. */
export class ModelProcess<Input, Output> {
  #child: ChildProcess | null = null;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly model: Model,
    private readonly threads: number,
    private readonly pace: Pace,
  ) {}

  async run(inputs: Input[]): Promise<Output[]> {
    const reply = (await this.#ask(inputs)) ?? (await this.#ask(inputs)) ?? { failure: 'its process keeps stopping' };
    if ('outputs' in reply) return reply.outputs;
    if (reply.isForeseen) throw new UserError('MISSING_DEPENDENCY', reply.failure);
    throw new UserError(
      'MISSING_DEPENDENCY',
      `The ${this.model.purpose} model could not run (${reply.failure.split('\n')[0]}): check the model folder if you named one, or install Plainsift again.`,
    );
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#stop();
  }

  /** Null when the process ended without answering. */
  async #ask(inputs: Input[]): Promise<Reply<Output> | null> {
    if (this.#closed) throw new Error('The model has been closed.');
    const child = this.#child ?? this.#start();
    this.#stopAfter(HUNG_AFTER_MS);
    const reply = await new Promise<Reply<Output> | null>((resolve) => {
      const settle = (answer: Reply<Output> | null): void => {
        child.off('message', settle).off('exit', lost).off('error', lost);
        resolve(answer);
      };
      const lost = (): void => settle(null);
      child.on('message', settle).on('exit', lost).on('error', lost).send(inputs);
    });
    if (reply) this.#stopAfter(IDLE_AFTER_MS);
    else await this.#stop();
    return reply;
  }

  #start(): ChildProcess {
    const { purpose, tokeniserFile, weightsFile } = this.model;
    const child = fork(entryPath('model'), [purpose, tokeniserFile, weightsFile, String(this.threads)], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      execArgv: [],
      serialization: 'advanced',
      // The parent's standard output may be carrying a protocol.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    if (this.pace === 'background' && child.pid) setPriority(child.pid, Math.max(getPriority(), BACKGROUND_PRIORITY));
    this.#child = child.on('error', () => child.kill('SIGKILL'));
    return child;
  }

  #stopAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stop(), delayMs).unref();
  }

  async #stop(): Promise<void> {
    const child = this.#child;
    this.#child = null;
    clearTimeout(this.#timer);
    if (child?.kill('SIGKILL')) await new Promise((resolve) => child.once('exit', resolve));
  }
}
