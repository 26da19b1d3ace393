import { UserError } from '../../../common/errors.ts';
import { parseTranscript, SKIPPED_MARK } from '../../../common/origin.ts';
import { assemble } from './layout/assemble.ts';
import { plainLines } from './layout/plain.ts';
import type { Extraction } from './reader.ts';

const NO_WORDS = 'This message has no text.';

export function readTranscript(bytes: Buffer): Extraction {
  const content = bytes.toString();
  if (content.startsWith(SKIPPED_MARK))
    throw new UserError('NO_TEXT', content.slice(SKIPPED_MARK.length, content.indexOf('\n')));
  const { origin, text } = parseTranscript(content);
  const words = /[\p{L}\p{N}]/u.test(text) ? text : NO_WORDS;
  return { ...assemble(plainLines(words)), origin, saved: origin.day ?? undefined };
}
