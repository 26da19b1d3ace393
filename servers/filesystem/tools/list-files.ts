import { entriesOf } from '../scan.ts';
import { fileTool } from './file-tool.ts';

/** `PDF`, `.pdf` and `*.pdf` all give `.pdf`. */
function endingOf(extension = ''): string {
  const bare = extension.trim().replace(/^\*?\.?/, '');
  return bare === '' ? '' : `.${bare.toLowerCase()}`;
}

/** The cursor is the last path given, so files that come and go between pages make no other repeat or vanish. */
export const listFiles = fileTool(
  'list_files',
  { directory: 'read' },
  async ({ directory, extension, recursive, cursor }, { sandbox, limits, listings }) => {
    const ending = endingOf(extension);
    const scan = await listings.scanFor(directory, sandbox, recursive, cursor);
    const rest = scan.files.filter(
      ({ path }) => path > (cursor ?? '') && (!ending || path.toLowerCase().endsWith(ending)),
    );
    const page = rest.slice(0, limits.listedFiles);
    const { files, unreadable } = await entriesOf(page);
    return {
      files,
      unreadable: [...(cursor ? [] : scan.unreadable), ...unreadable].sort(),
      ...(rest.length > page.length && { next_cursor: page.at(-1)?.path }),
    };
  },
);
