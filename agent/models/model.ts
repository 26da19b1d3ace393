import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import envPaths from 'env-paths';
import { messageOf, UserError } from '../../common/errors.ts';
import { download } from './download.ts';

const MODEL_NAME = 'Xenova/all-MiniLM-L6-v2';

/** The score is tuned to these very weights, so a download that differs is refused. */
const TOKENISER = {
  path: 'tokenizer.json',
  bytes: 711_661,
  sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
};
const WEIGHTS = {
  path: 'onnx/model_quantized.onnx',
  bytes: 22_972_370,
  sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
};

/** Where the model comes from. What is left out is taken from the environment, or has its usual value. */
export interface ModelSource {
  /** A folder that already holds the model. With one, nothing is downloaded. */
  folder?: string | null;
  /** Where downloads are kept, for all of a user's workspaces. */
  cache?: string;
  /** How long a download may go without receiving anything. */
  patienceMs?: number;
}

export interface Model {
  /** Differs whenever the weights do. */
  id: string;
  tokeniserFile: string;
  weightsFile: string;
}

interface Watcher {
  signal: AbortSignal;
  onBytes(done: number, total: number): void;
}

async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

/** A clone of the model's repository has the weights in `onnx/`; files saved from a browser lie side by side. */
function findIn(folder: string, path: string): string {
  const file = [join(folder, path), join(folder, basename(path))].find((candidate) => existsSync(candidate));
  if (file) return file;
  throw new Error(`it has no ${basename(path)}`);
}

async function modelInFolder(folder: string): Promise<Model> {
  try {
    const weightsFile = findIn(folder, WEIGHTS.path);
    return { tokeniserFile: findIn(folder, TOKENISER.path), weightsFile, id: await sha256Of(weightsFile) };
  } catch (error) {
    throw new UserError(
      'MISSING_DEPENDENCY',
      `The model folder ${folder} cannot be used (${messageOf(error)}): name one that holds a copy of ${MODEL_NAME}.`,
    );
  }
}

async function modelInCache(source: ModelSource, { signal, onBytes }: Watcher): Promise<Model> {
  const folder = join(source.cache ?? envPaths('plainsift', { suffix: '' }).cache, 'models', MODEL_NAME);
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  let before = 0;
  for (const file of [TOKENISER, WEIGHTS]) {
    const target = join(folder, file.path);
    if ((await sha256Of(target).catch(() => null)) !== file.sha256) {
      await download(`${hub}/${MODEL_NAME}/resolve/main/${file.path}`, target, {
        ...file,
        signal,
        patienceMs: source.patienceMs ?? 20_000,
        onBytes: (done) => onBytes(before + done, TOKENISER.bytes + WEIGHTS.bytes),
      }).catch((error: unknown) => {
        signal.throwIfAborted();
        throw new UserError(
          'MISSING_DEPENDENCY',
          `The embedding model could not be downloaded (${messageOf(error)}): try again when online, or name a folder that holds ${MODEL_NAME} in the settings or in PLAINSIFT_MODEL_DIR.`,
        );
      });
    }
    before += file.bytes;
  }
  return { id: WEIGHTS.sha256, tokeniserFile: join(folder, TOKENISER.path), weightsFile: join(folder, WEIGHTS.path) };
}

/** The model's files on disk. A connection is opened only for a file that the cache lacks, or holds damaged. */
export function obtainModel(source: ModelSource, watcher: Watcher): Promise<Model> {
  const folder = source.folder || process.env.PLAINSIFT_MODEL_DIR;
  return folder ? modelInFolder(folder) : modelInCache(source, watcher);
}
