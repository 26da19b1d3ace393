import { fileTool } from './file-tool.ts';

export const unpackArchive = fileTool(
  'unpack_archive',
  { filepath: 'read', destination: 'write' },
  async ({ filepath, destination, columns }, call) => {
    const { unpack } = await import('../archive.ts');
    return unpack(filepath.real, destination, { ...call, columns });
  },
);
