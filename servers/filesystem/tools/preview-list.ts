import { UserError } from '../../../common/errors.ts';
import { loadOriginal } from '../original.ts';
import { fileTool } from './file-tool.ts';

export const previewList = fileTool(
  'preview_list',
  { filepath: 'read' },
  async ({ filepath, columns, holding }, { open, limits, signal }) => {
    const {
      bytes,
      facts: { format },
    } = await loadOriginal(filepath.real, limits);
    const contents =
      format === 'csv' || format === 'xlsx' ? await open({ bytes, format, columns, holding, limits }, signal) : null;
    if (contents && 'tables' in contents) return { tables: contents.tables };
    throw new UserError('UNSUPPORTED_TYPE', 'This is not a CSV or XLSX file.');
  },
);
