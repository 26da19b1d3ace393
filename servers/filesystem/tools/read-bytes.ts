import { readRange, statFile } from '../original.ts';
import { fileTool } from './file-tool.ts';

const RANGE_BYTES = 2 * 1024 * 1024;

export const readBytes = fileTool('read_bytes', { filepath: 'read' }, async ({ filepath, offset }) => {
  const { size } = statFile(filepath.real);
  const bytes = await readRange(filepath.real, Math.min(offset, size), RANGE_BYTES);
  const end = offset + bytes.length;
  return { base64: bytes.toString('base64'), ...(end < size && { next_offset: end }) };
});
