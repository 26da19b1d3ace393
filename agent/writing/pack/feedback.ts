/** Reads a feedback sheet as a client returns it: sorted, with rows and columns added or gone, and answers typed freely. */
import { UserError } from '../../../common/errors.ts';
import { wordsOf } from '../../../common/identity/names.ts';
import { oneLine } from '../../../common/text.ts';
import { FEEDBACK_MARKS, LARGEST_SHEET } from '../../../servers/filesystem/contract.ts';
import type { ClientView } from '../../../servers/history/contract.ts';
import type { Filesystem } from '../../clients/filesystem.ts';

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

const spellingsOf = (heading: string): string[] => [keyOf(heading), `${keyOf(heading)}s`];
/** A sheet with either of these is a feedback sheet. */
const TELLING_HEADINGS = [HEADINGS.choice, HEADINGS.reference].flatMap(spellingsOf);

async function sheetsOf(filesystem: Filesystem, bytes: Uint8Array): Promise<string[][][]> {
  if (bytes.length > LARGEST_SHEET) return [];
  const base64 = Buffer.from(bytes).toString('base64');
  try {
    return (await filesystem.call('read_sheets', { base64, headings: TELLING_HEADINGS })).sheets;
  } catch (error) {
    if (!(error instanceof UserError && error.code === 'CORRUPT_FILE')) throw error;
    const advice = 'Save the feedback sheet as .xlsx, without a password.';
    throw new UserError('UNSUPPORTED_TYPE', `That file cannot be read as an Excel workbook. ${advice}`);
  }
}

function repliesIn(rows: string[][]): Reply[] {
  const columnOf = (cells: string[], heading: string): number =>
    cells.findIndex((cell) => spellingsOf(heading).includes(keyOf(cell)));
  const top = rows.findIndex((cells) => cells.some((cell) => TELLING_HEADINGS.includes(keyOf(cell))));
  const head = rows[top] ?? [];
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
export async function readReplies(filesystem: Filesystem, bytes: Uint8Array): Promise<Reply[] | null> {
  const sheets = await sheetsOf(filesystem, bytes);
  return sheets.length > 0 ? sheets.flatMap(repliesIn) : null;
}
