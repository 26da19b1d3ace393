/** Reads a feedback sheet as a client returns it: sorted, with rows and columns added or gone, and answers typed freely. */
import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { oneLine } from '../../../common/text.ts';
import { FEEDBACK_MARKS } from '../../../servers/filesystem/contract.ts';
import type { ClientView } from '../../../servers/history/contract.ts';

export const HEADINGS = {
  name: 'Candidate',
  post: 'Latest post',
  choice: 'Your view',
  comment: 'Comment',
  reference: FEEDBACK_MARKS.heading,
};

/** One row that the client filled in. */
export interface Reply extends ClientView {
  /** As a spreadsheet numbers it. */
  row: number;
  name: string;
  reference: { jobId: string; candidateId: string } | null;
  /** What they typed in place of a yes, maybe or no. It opens the comment. */
  unclear: string | null;
}

/** A larger workbook is no feedback sheet, which weighs a hundredth of this. */
const LARGEST_SHEET = 2 * 1024 ** 2;
const LARGEST_UNPACKED = 20 * 1024 ** 2;
const LONGEST_COMMENT = 10_000;
const REFERENCE = /^(J-\d+) ?\/ ?(C-\d+)$/;

/** The whole cell must say it: "No doubt, yes" and "Yes, if cheaper" are for a person to read. */
const CHOICES: [NonNullable<ClientView['choice']>, RegExp][] = [
  ['yes', /^(?:y|yes|yes please|yep|true|✓|✔|👍)[.!]*$/u],
  ['maybe', /^(?:m|may ?be|perhaps|possibly|unsure|not sure|\?)[.!?]*$/u],
  ['no', /^(?:n|no|no,? thanks|no,? thank you|nope|false|👎)[.!]*$/u],
];

export const isAnswered = ({ choice, comment }: Reply): boolean => choice !== null || comment !== null;

const keyOf = (words: string): string => wordsOf(words).join(' ');

async function sheetsOf(bytes: Uint8Array): Promise<string[][][]> {
  if (bytes.length > LARGEST_SHEET) return [];
  const [{ unzipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate/browser'),
    import('read-excel-file/node'),
  ]);
  let unpacked = 0;
  function measure({ originalSize }: { originalSize: number }): false {
    unpacked += originalSize;
    return false;
  }
  try {
    unzipSync(bytes, { filter: measure });
    const sheets = unpacked > LARGEST_UNPACKED ? [] : await readWorkbook(Buffer.from(bytes));
    const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toJSON().slice(0, 10) : String(cell ?? ''));
    return sheets.map(({ data }) => data.map((row) => row.map((cell) => textOf(cell).trim())));
  } catch {
    const advice = 'Save the feedback sheet as .xlsx, without a password.';
    throw new UserError('UNSUPPORTED_TYPE', `That file cannot be read as an Excel workbook. ${advice}`);
  }
}

function repliesIn(rows: string[][]): Reply[] | null {
  const columnOf = (cells: string[], heading: string): number =>
    cells.findIndex((cell) => [keyOf(heading), `${keyOf(heading)}s`].includes(keyOf(cell)));
  const top = rows.findIndex((cells) => [HEADINGS.choice, HEADINGS.reference].some((one) => columnOf(cells, one) >= 0));
  const head = rows[top];
  if (!head) return null;
  if (columnOf(head, HEADINGS.choice) < 0)
    throw new UserError('INVALID_ARGUMENT', `The sheet has lost its heading “${HEADINGS.choice}”. Type it in again.`);
  const ours = Object.values(HEADINGS).map((heading) => columnOf(head, heading));

  return rows.slice(top + 1).map((cells, at) => {
    const under = (heading: string): string => cells[columnOf(head, heading)] ?? '';
    const typed = oneLine(under(HEADINGS.choice));
    const choice = CHOICES.find(([, wording]) => wording.test(typed.toLowerCase().replace('\uFE0F', '')))?.[0] ?? null;
    const unclear = typed && !choice ? typed : null;
    const [, jobId, candidateId] = cells.map((cell) => REFERENCE.exec(cell.toUpperCase())).find(Boolean) ?? [];
    // A column that the client added holds more of what they think.
    const added = cells.flatMap((cell, column) =>
      cell && !ours.includes(column) && !REFERENCE.test(cell) ? [head[column], cell].filter(Boolean).join(': ') : [],
    );
    const comment = [unclear, under(HEADINGS.comment), ...added].filter(Boolean).join('\n');
    const row = top + at + 2;
    if (comment.length > LONGEST_COMMENT) {
      const most = LONGEST_COMMENT.toLocaleString('en');
      throw new UserError('INVALID_ARGUMENT', `The comment in row ${row} is over ${most} characters. Shorten it.`);
    }
    const reference = jobId && candidateId ? { jobId, candidateId } : null;
    return { row, name: oneLine(under(HEADINGS.name)), reference, choice, comment: comment || null, unclear };
  });
}

/** Every row under the headings, answered or not. Null for a workbook that is no feedback sheet. */
export async function readReplies(bytes: Uint8Array): Promise<Reply[] | null> {
  const sheets = (await sheetsOf(bytes)).map(repliesIn);
  return sheets.some(Boolean) ? sheets.flatMap((replies) => replies ?? []) : null;
}
