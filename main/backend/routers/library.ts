import { z } from 'zod';
import { ChosenColumns } from '../../../common/columns.ts';
import { listFolder } from '../folder-browser.ts';
import { beginImport } from '../imports.ts';
import { procedure, router } from '../trpc.ts';

const Folder = z.object({ path: z.string().min(1) });
const File = z.object({ hash: z.string() });

export const libraryRouter = router({
  status: procedure.query(({ ctx }) => ctx.agent.library.status()),
  /** Known at once, while a large library takes seconds to count. */
  folders: procedure.query(({ ctx }) => ctx.agent.library.folders()),
  browse: procedure.input(z.object({ path: z.string() })).query(({ input }) => listFolder(input.path)),
  beginImport: procedure
    .input(z.object({ name: z.string() }))
    .mutation(({ ctx, input }) => beginImport(ctx.imports, input.name)),
  addFolder: procedure.input(Folder).mutation(({ ctx, input }) => ctx.agent.library.addFolder(input.path)),
  removeFolder: procedure.input(Folder).mutation(({ ctx, input }) => ctx.agent.library.removeFolder(input.path)),
  cancel: procedure.mutation(({ ctx }) => ctx.agent.library.cancel()),
  resume: procedure.mutation(({ ctx }) => ctx.agent.library.resume()),
  retry: procedure.input(File).mutation(({ ctx, input }) => ctx.agent.library.retry(input.hash)),
  unlock: procedure
    .input(File.extend({ password: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.library.unlock(input.hash, input.password)),
  pasteText: procedure
    .input(File.extend({ text: z.string() }))
    .mutation(({ ctx, input }) => ctx.agent.library.pasteText(input.hash, input.text)),
  previewList: procedure.input(File).query(({ ctx, input }) => ctx.agent.library.previewList(input.hash)),
  chooseColumns: procedure
    .input(File.extend({ columns: ChosenColumns }))
    .mutation(({ ctx, input }) => ctx.agent.library.chooseColumns(input.hash, input.columns)),
  coverNotes: procedure
    .input(z.object({ candidateId: z.string() }))
    .query(({ ctx, input }) => ctx.agent.library.coverNotes(input.candidateId)),
  takeBack: procedure.input(File).mutation(({ ctx, input }) => ctx.agent.library.takeBack(input.hash)),
  rankAnyway: procedure.input(File).mutation(({ ctx, input }) => ctx.agent.library.rankAnyway(input.hash)),
});
