import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Worker } from 'tesseract.js';
import { UserError } from '../../../common/errors.ts';

/** The text in a PNG, JPEG or Netpbm picture; empty if it has none. */
type Recognise = (picture: Buffer) => Promise<string>;

/** Out of 100. A clean scan gets about 90, and a photograph or a page on its side under 50. */
const SURE = 65;
const LEAST_CONFIDENCE = 50;
/** A page may have gone through the scanner upside down or sideways. */
const TURNS = [Math.PI, Math.PI / 2, -Math.PI / 2];

/** The engine knows no bullet, and gives the nearest thing that it does know: `« Led the team`. */
const MISREAD_BULLET = /^[+*«»°¢©®e] (?=\p{Lu})/gmu;

async function startEngine(): Promise<Worker> {
  try {
    const { createWorker, OEM, PSM } = await import('tesseract.js');
    const models = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
    const engine = await createWorker('eng', OEM.LSTM_ONLY, {
      // With a path of our own and no cache, it neither downloads nor writes anything.
      langPath: join(models, '4.0.0_best_int'),
      cacheMethod: 'none',
      // Without a handler a bad picture is thrown where nobody can catch it, as well as rejected.
      errorHandler: () => undefined,
    });
    await engine.setParameters({ tessedit_pageseg_mode: PSM.AUTO });
    return engine;
  } catch {
    throw new UserError(
      'MISSING_DEPENDENCY',
      'The OCR engine could not start. Install Plainsift again, or paste the text.',
    );
  }
}

async function recognise(engine: Worker, picture: Buffer): Promise<string> {
  let best = (await engine.recognize(picture, { rotateAuto: true })).data;
  for (const rotateRadians of TURNS) {
    if (best.confidence >= SURE) break;
    const { data } = await engine.recognize(picture, { rotateRadians });
    if (data.confidence > best.confidence) best = data;
  }
  return best.confidence >= LEAST_CONFIDENCE ? best.text.replace(MISREAD_BULLET, '• ').trim() : '';
}

/** Runs the offline OCR engine for as long as `use` takes. */
export async function withOcr<Result>(use: (recognise: Recognise) => Promise<Result>): Promise<Result> {
  const engine = await startEngine();
  try {
    return await use((picture) => recognise(engine, picture));
  } finally {
    await engine.terminate();
  }
}
