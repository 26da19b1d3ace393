import { unlink } from 'node:fs/promises';
import { isMissing } from '../disk-errors.ts';
import { statFile } from '../original.ts';
import { fileTool } from './file-tool.ts';

export const deleteFile = fileTool('delete_file', { filepath: 'write' }, async ({ filepath }) => {
  try {
    statFile(filepath.real);
    await unlink(filepath.real);
    return { deleted: true };
  } catch (error) {
    if (isMissing(error)) return { deleted: false };
    throw error;
  }
});
