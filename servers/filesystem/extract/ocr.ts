import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Line, Worker } from 'tesseract.js';
import { UserError } from '../../../common/errors.ts';

/** The text in a PNG, JPEG, TIFF or Netpbm picture; empty if it has none. */
type Recognise = (picture: Buffer) => Promise<string>;

interface Attempt {
  text: string;
  confidence: number;
  sureLetters: number;
  rotateRadians: number;
}

/** Out of 100. A clean scan gets about 90, and a picture of something else or a page on its side under 50. */
const SURE = 65;
const LEAST_CONFIDENCE = 50;
/** A line that scores less is the edge of the paper, a rule or a portrait. */
const LEAST_LINE_CONFIDENCE = 35;
/** A page may have gone through the scanner upside down or sideways. */
const TURNS = [Math.PI, Math.PI / 2, -Math.PI / 2];

/**
 * Ways to part ink from paper. One threshold for the whole page loses what lies in a shadow, and one that follows
 * the light loses white type on a dark band. Neither says that it has, so both are tried.
 */
const WHOLE_PAGE = '0';
const FOLLOWING_LIGHT = '2';

/** In heights of the line. A wider gap parts two cells, such as a title and its dates. */
const CELL_GAP = 2;
/** The engine knows no bullet, and gives the nearest thing that it does know: `« Led the team`. */
const MISREAD_BULLET = /^(?:[+*«»°¢©®]{1,2} ?|e )(?=\p{Lu})/u;
/** Nor does it know the dash between two dates: `2019 —- 2021`. */
const MISREAD_DASH = /(?<= )(?:-—|—-?)(?= )/g;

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

function lineText({ words, bbox }: Line): string {
  const spaced = words.map((word, at) => {
    const gap = word.bbox.x0 - (words[at - 1]?.bbox.x1 ?? word.bbox.x0);
    return `${gap > CELL_GAP * (bbox.y1 - bbox.y0) ? '\t' : ' '}${word.text}`;
  });
  return spaced.join('').trim().replace(MISREAD_BULLET, '• ').replace(MISREAD_DASH, '–');
}

async function attempt(engine: Worker, picture: Buffer, threshold: string, rotateRadians: number): Promise<Attempt> {
  await engine.setParameters({ thresholding_method: threshold });
  const turn = rotateRadians === 0 ? { rotateAuto: true } : { rotateRadians };
  const { blocks, confidence } = (await engine.recognize(picture, turn, { blocks: true })).data;
  const paragraphs = (blocks ?? [])
    .flatMap((block) => block.paragraphs)
    .map(({ lines }) => lines.filter((line) => line.confidence >= LEAST_LINE_CONFIDENCE));
  const sureWords = paragraphs.flat().flatMap(({ words }) => words.filter((word) => word.confidence >= SURE));
  return {
    text: paragraphs.map((lines) => lines.map(lineText).join('\n')).join('\n\n'),
    confidence,
    sureLetters: sureWords.reduce((sum, { text }) => sum + text.length, 0),
    rotateRadians,
  };
}

function better(first: Attempt, second: Attempt): Attempt {
  return second.sureLetters > first.sureLetters ? second : first;
}

async function recognise(engine: Worker, picture: Buffer): Promise<string> {
  let best = await attempt(engine, picture, WHOLE_PAGE, 0);
  for (const turn of TURNS) {
    if (best.confidence >= SURE && best.sureLetters > 0) break;
    best = better(best, await attempt(engine, picture, WHOLE_PAGE, turn));
  }
  best = better(best, await attempt(engine, picture, FOLLOWING_LIGHT, best.rotateRadians));
  return best.confidence >= LEAST_CONFIDENCE ? best.text.trim() : '';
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
