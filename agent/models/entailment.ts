import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-common';
import { debertaModel, HEADS, LONGEST_INPUT, NO_DISTANCE } from './deberta.ts';
import { loadRuntime } from './runtime.ts';
import { Weights } from './safetensors.ts';

export interface Question {
  premise: string;
  hypothesis: string;
}

/** The log-odds that the hypothesis follows from the premise. */
export type Entail = (question: Question) => Promise<number>;

/** To a tenth, so that the last digits of one processor's arithmetic decide nothing. */
const STEPS = 10;

/** Like the encoder, it takes one text at a time, so that an answer depends on its question alone. */
export async function loadEntailment(tokeniserFile: string, weightsFile: string, threads: number): Promise<Entail> {
  const { InferenceSession, Tensor } = loadRuntime();
  const tokeniser = new Tokenizer(JSON.parse(await readFile(tokeniserFile, 'utf8')), {});
  const weights = new Weights(weightsFile);
  const session = await InferenceSession.create(debertaModel(weights), { intraOpNumThreads: threads });

  function integers(shape: number[], valueAt: (at: number) => number): Onnx.Tensor {
    const values = new BigInt64Array(shape.reduce((size, length) => size * length));
    for (let at = 0; at < values.length; at++) values[at] = BigInt(valueAt(at));
    return new Tensor('int64', values, shape);
  }

  return async ({ premise, hypothesis }) => {
    const { ids } = tokeniser.encode(premise, { text_pair: hypothesis });
    // The hypothesis stands last, so it is the premise that is cut.
    const kept = ids.toSpliced(1, Math.max(0, ids.length - LONGEST_INPUT));
    const { length } = kept;
    const words = weights.rows('deberta.embeddings.word_embeddings.weight', kept);
    const { output } = await session.run({
      words: new Tensor('float32', words.values, words.shape),
      distances: integers([2 * length - 1], (at) => NO_DISTANCE - (length - 1) + at),
      pairs: integers([HEADS, length, length], (at) => (Math.floor(at / length) % length) - (at % length) + length - 1),
    });
    if (!(output?.data instanceof Float32Array)) throw new Error('it is not an entailment model');
    const [contradiction = 0, entailment = 0, neutral = 0] = output.data;
    return Math.round((entailment - Math.log(Math.exp(contradiction) + Math.exp(neutral))) * STEPS) / STEPS;
  };
}
