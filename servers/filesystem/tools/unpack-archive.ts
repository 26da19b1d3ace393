import { destinationAt } from '../destination.ts';
import { fileTool } from './file-tool.ts';

export const unpackArchive = fileTool(
  'unpack_archive',
  { filepath: 'read', destination: 'write' },
  async ({ filepath, destination, columns }, call) => {
    const { unpack } = await import('../archive.ts');
    return unpack(filepath.real, destinationAt(destination, call.sandbox), { ...call, columns });
  },
);
