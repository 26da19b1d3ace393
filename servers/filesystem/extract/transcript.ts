import { parseTranscript } from '../../../common/origin.ts';
import { assemble } from './layout/assemble.ts';
import { plainLines } from './layout/plain.ts';
import type { Extraction } from './reader.ts';

const NO_WORDS = 'This message has no text.';

export function readTranscript(bytes: Buffer): Extraction {
  const { origin, text } = parseTranscript(bytes.toString());
  const words = /[\p{L}\p{N}]/u.test(text) ? text : NO_WORDS;
  return { ...assemble(plainLines(words)), origin, saved: origin.day ?? undefined };
}
