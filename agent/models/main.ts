/** The embedder process: it answers each list of texts from its parent with their vectors. */
import { messageOf } from '../../common/errors.ts';
import type { Reply } from './embedder.ts';
import { type Encode, loadEncoder } from './encoder.ts';

const [tokeniserFile = '', weightsFile = '', threads] = process.argv.slice(2);
let encode: Encode | undefined;

async function answer(texts: string[]): Promise<Reply> {
  try {
    encode ??= await loadEncoder(tokeniserFile, weightsFile, Number(threads));
    const vectors = [];
    for (const text of texts) vectors.push(await encode(text));
    return { vectors };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

// The channel to the parent is all that keeps this process alive, so it ends however the parent does.
process.on('message', async (texts: string[]) => process.send?.(await answer(texts)));
