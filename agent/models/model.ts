import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import envPaths from 'env-paths';
import { messageOf, UserError } from '../../common/errors.ts';
import { download } from './download.ts';

interface ModelFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** A model on Hugging Face. The score is fitted to these very weights, so a download that differs is refused. */
export interface Published {
  name: string;
  purpose: 'embedding' | 'entailment';
  /** Where it lies within a folder that the user names. */
  subfolder: string;
  tokeniser: ModelFile;
  weights: ModelFile;
}

export const EMBEDDING: Published = {
  name: 'Xenova/all-MiniLM-L6-v2',
  purpose: 'embedding',
  subfolder: '',
  tokeniser: {
    path: 'tokenizer.json',
    bytes: 711_661,
    sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  },
  weights: {
    path: 'onnx/model_quantized.onnx',
    bytes: 22_972_370,
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
};

export const ENTAILMENT: Published = {
  name: 'cross-encoder/nli-deberta-v3-xsmall',
  purpose: 'entailment',
  subfolder: 'nli-deberta-v3-xsmall',
  tokeniser: {
    path: 'tokenizer.json',
    bytes: 8_656_624,
    sha256: '5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964',
  },
  weights: {
    path: 'model.safetensors',
    bytes: 283_353_172,
    sha256: '4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9',
  },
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

export interface Model extends Pick<Published, 'purpose'> {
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

async function modelInFolder({ name, purpose, tokeniser, weights }: Published, folder: string): Promise<Model> {
  try {
    const weightsFile = findIn(folder, weights.path);
    return { purpose, tokeniserFile: findIn(folder, tokeniser.path), weightsFile, id: await sha256Of(weightsFile) };
  } catch (error) {
    throw new UserError(
      'MISSING_DEPENDENCY',
      `The model folder ${folder} cannot be used (${messageOf(error)}): name one that holds a copy of ${name}.`,
    );
  }
}

function cacheFolderOf(name: string, { cache }: ModelSource): string {
  return join(cache ?? envPaths('plainsift', { suffix: '' }).cache, 'models', name);
}

async function modelInCache(
  { name, purpose, tokeniser, weights }: Published,
  source: ModelSource,
  { signal, onBytes }: Watcher,
): Promise<Model> {
  const folder = cacheFolderOf(name, source);
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  let before = 0;
  for (const file of [tokeniser, weights]) {
    const target = join(folder, file.path);
    if ((await sha256Of(target).catch(() => null)) !== file.sha256) {
      await download(`${hub}/${name}/resolve/main/${file.path}`, target, {
        ...file,
        signal,
        patienceMs: source.patienceMs ?? 20_000,
        onBytes: (done) => onBytes(before + done, tokeniser.bytes + weights.bytes),
      }).catch((error: unknown) => {
        signal.throwIfAborted();
        throw new UserError(
          'MISSING_DEPENDENCY',
          `The ${purpose} model could not be downloaded (${messageOf(error)}): try again when online, or name a folder that holds ${name} in the settings or in PLAINSIFT_MODEL_DIR.`,
        );
      });
    }
    before += file.bytes;
  }
  return {
    purpose,
    id: weights.sha256,
    tokeniserFile: join(folder, tokeniser.path),
    weightsFile: join(folder, weights.path),
  };
}

function namedFolder({ folder }: ModelSource): string | undefined {
  return folder || process.env.PLAINSIFT_MODEL_DIR;
}

/** Whether the user has named a folder for the model, or it has been downloaded. */
export function isAtHand({ name, weights }: Published, source: ModelSource): boolean {
  return Boolean(namedFolder(source)) || existsSync(join(cacheFolderOf(name, source), weights.path));
}

/** The model's files on disk. A connection is opened only for a file that the cache lacks, or holds damaged. */
export function obtainModel(model: Published, source: ModelSource, watcher: Watcher): Promise<Model> {
  const folder = namedFolder(source);
  return folder ? modelInFolder(model, join(folder, model.subfolder)) : modelInCache(model, source, watcher);
}
