/** A model's process: it answers each list from its parent, of texts with their vectors or of questions with their log-odds. */
import { messageOf, UserError } from '../../common/errors.ts';
import { loadEncoder } from './encoder.ts';
import { loadEntailment } from './entailment.ts';
import type { Reply } from './process.ts';

const [purpose, tokeniserFile = '', weightsFile = '', threads] = process.argv.slice(2);

function serve<Input, Output>(
  load: (tokeniser: string, weights: string, threads: number) => Promise<(input: Input) => Promise<Output>>,
): void {
  let run: ((input: Input) => Promise<Output>) | undefined;

  async function answer(inputs: Input[]): Promise<Reply<Output>> {
    try {
      run ??= await load(tokeniserFile, weightsFile, Number(threads));
      const outputs = [];
      for (const input of inputs) outputs.push(await run(input));
      return { outputs };
    } catch (error) {
      return { failure: messageOf(error), isForeseen: error instanceof UserError };
    }
  }

  // The channel to the parent is all that keeps this process alive, so it ends however the parent does.
  process.on('message', async (inputs: Input[]) => process.send?.(await answer(inputs)));
}

if (purpose === 'entailment') serve(loadEntailment);
else serve(loadEncoder);
