import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { REPLY_CHARACTERS } from '../limits.ts';
import { fileTool } from './file-tool.ts';

const keyOf = (words: string): string => wordsOf(words).join(' ');

/** It takes bytes, so that a workbook which was dropped on the window leaves no copy on disk. */
export const readSheets = fileTool('read_sheets', {}, async ({ base64, headings }, { sheetsOf, limits, signal }) => {
  const sought = new Set(headings.map(keyOf));
  const sheets = (await sheetsOf({ workbook: Buffer.from(base64, 'base64'), limits }, signal))
    .map(({ rows }) => rows)
    .filter((rows) => rows.some((cells) => cells.some((cell) => sought.has(keyOf(cell)))));
  if (JSON.stringify(sheets).length <= REPLY_CHARACTERS) return { sheets };
  throw new UserError('FILE_TOO_LARGE', 'This workbook holds too much text. Delete what is not needed from it.');
});
