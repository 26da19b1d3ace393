import { rmdir, stat, unlink } from 'node:fs/promises';
import { systemCodeOf } from '../../../common/errors.ts';
import { isMissing } from '../disk-errors.ts';
import { fileTool } from './file-tool.ts';

export const deleteFile = fileTool('delete_file', { filepath: 'write' }, async ({ filepath }) => {
  try {
    await ((await stat(filepath.real)).isDirectory() ? rmdir : unlink)(filepath.real);
    return { deleted: true };
  } catch (error) {
    if (isMissing(error) || systemCodeOf(error) === 'ENOTEMPTY') return { deleted: false };
    throw error;
  }
});
