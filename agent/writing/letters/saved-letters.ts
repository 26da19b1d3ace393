/** The .eml files of dry runs. A letter's name begins with the id of the person whom it concerns. */
import { basename, join } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import type { Erasure } from '../../../servers/history/contract.ts';
import { listFolder, readBytes } from '../../clients/filesystem.ts';
import { composeDraft, type Message } from '../../clients/mail.ts';
import type { ExportedFile } from '../../recruiting/reports/formats.ts';
import type { Context } from '../../workspace/context.ts';

const FOLDER = 'reports/letters';
/** In the letters that the user saved before joining a team, C-7 is somebody else. */
const OF_A_TEAM = '_team.eml';

/** Returns the file's path, relative to the workspace. */
export async function saveLetter(context: Context, name: string, message: Message): Promise<string> {
  const { filesystem, workspace, historyAddress } = context;
  const file = `${FOLDER}/${name}${historyAddress ? OF_A_TEAM : '.eml'}`;
  const content = (await composeDraft(message)).toString('base64');
  await filesystem.call('write_file', { filepath: join(workspace, file), content, encoding: 'base64' });
  return file;
}

export async function readLetter({ filesystem, workspace }: Context, file: string): Promise<ExportedFile> {
  const name = basename(file);
  return { name, bytes: await readBytes(filesystem, join(workspace, FOLDER, name)) };
}

async function isToThem({ filesystem, historyAddress }: Context, path: string, erasures: Erasure[]): Promise<boolean> {
  if (!historyAddress || path.endsWith(OF_A_TEAM)) return true;
  const letter = (await readBytes(filesystem, path)).toString().toLowerCase();
  return erasures.some(({ emails }) => emails.some((email) => letter.includes(email.toLowerCase())));
}

export async function eraseLetters(context: Context, erasures: Erasure[]): Promise<void> {
  const { filesystem, workspace } = context;
  const candidateIds = erasures.flatMap(({ candidate_id, merged_ids }) => [candidate_id, ...merged_ids]);
  const listing = await listFolder(filesystem, join(workspace, FOLDER)).catch((error: unknown) => {
    if (error instanceof UserError && error.code === 'NOT_FOUND') return null;
    throw error;
  });
  for (const { path } of listing?.files ?? []) {
    if (candidateIds.some((id) => basename(path).startsWith(`${id}_`)) && (await isToThem(context, path, erasures))) {
      await filesystem.call('delete_file', { filepath: path });
    }
  }
}
