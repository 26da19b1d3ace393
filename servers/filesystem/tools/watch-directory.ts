import { fileTool } from './file-tool.ts';

export const watchDirectory = fileTool(
  'watch_directory',
  { directory: 'read' },
  ({ directory }, { watches, sandbox }) => watches.changesIn(directory, sandbox),
);
