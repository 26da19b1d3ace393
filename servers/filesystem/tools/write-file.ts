import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { writeAtomically } from '../atomic-write.ts';
import { fileTool } from './file-tool.ts';

export const writeFile = fileTool(
  'write_file',
  { filepath: 'write' },
  async ({ filepath, content, encoding }, { sandbox }) => {
    if (sandbox.roots.some((root) => root.path === filepath.path)) {
      throw new UserError('INVALID_PATH', 'This is a folder. Give the path of a file inside it.');
    }
    // Node would skip whatever is not base64 and write the rest.
    if (encoding === 'base64' && !z.base64().safeParse(content.replace(/\s/g, '')).success) {
      throw new UserError('INVALID_ARGUMENT', 'The content is not base64. Encode it, or set encoding to utf8.');
    }
    const bytes = Buffer.from(content, encoding);
    await writeAtomically(filepath.real, bytes, { flush: true });
    return { filepath: filepath.path, size: bytes.length };
  },
);
