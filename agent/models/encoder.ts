import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-common';
import { toVector, type Vector } from '../matching/evidence/meaning/vector.ts';
import { loadRuntime } from './runtime.ts';

/** The longest text that the model was made for, with its opening and closing marks. */
const MAX_TOKENS = 256;
const MARKS = 2;

export type Encode = (text: string) => Promise<Vector>;

/** The text's direction is the sum of its tokens'. */
function sumOfRows(table: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let row = 0; row < table.length; row += width) {
    for (let column = 0; column < width; column++) sum[column] = (sum[column] ?? 0) + (table[row + column] ?? 0);
  }
  return sum;
}

/**
 * Texts go through the model one at a time. An int8 model rounds by the largest value in its batch, so batch mates
 * would shift a vector; alone, it depends on its text and nothing else, for a seventh more work.
 */
export async function loadEncoder(tokeniserFile: string, weightsFile: string, threads: number): Promise<Encode> {
  const { InferenceSession, Tensor } = loadRuntime();
  const tokeniser = new Tokenizer(JSON.parse(await readFile(tokeniserFile, 'utf8')), {});
  const session = await InferenceSession.create(weightsFile, { intraOpNumThreads: threads });
  const row = (values: number[]): Onnx.Tensor =>
    new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

  return async (text) => {
    const { ids } = tokeniser.encode(text);
    const kept = ids.length > MAX_TOKENS ? ids.toSpliced(MAX_TOKENS - 1, ids.length - MAX_TOKENS) : ids;
    const { last_hidden_state: tokens } = await session.run({
      input_ids: row(kept),
      attention_mask: row(kept.map(() => 1)),
      token_type_ids: row(kept.map(() => 0)),
    });
    if (!(tokens?.data instanceof Float32Array)) throw new Error('it is not a sentence model');
    const width = tokens.data.length / kept.length;
    return kept.length > MARKS ? toVector(sumOfRows(tokens.data, width)) : new Int8Array(width);
  };
}
