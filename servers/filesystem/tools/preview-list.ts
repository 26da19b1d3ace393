import type { TablePreview } from '../../../common/columns.ts';
import type { Contents, OpenRequest } from '../contents.ts';
import type { Destination } from '../destination.ts';
import { fileTool } from './file-tool.ts';

const NOWHERE: Destination = { reserve: (name) => name, write: async (name) => name };

/** Unpacking finds a list however deep it lies, and here writes nothing. */
export const previewList = fileTool(
  'preview_list',
  { filepath: 'read' },
  async ({ filepath, columns, holding }, call) => {
    const tables: TablePreview[] = [];
    async function open(request: OpenRequest, signal: AbortSignal): Promise<Contents> {
      const contents = await call.open({ ...request, holding }, signal);
      if (!('tables' in contents)) return contents;
      tables.push(...contents.tables);
      return { tables: [], people: [], faults: [] };
    }
    const { unpack } = await import('../archive.ts');
    await unpack(filepath.real, NOWHERE, { ...call, columns, open });
    return { tables };
  },
);
