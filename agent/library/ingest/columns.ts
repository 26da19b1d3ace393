/** Asking the user what the columns of a list hold. */
import type { ChosenColumns, TablePreview } from '../../../common/columns.ts';
import { UserError } from '../../../common/errors.ts';
import type { Context } from '../../workspace/context.ts';
import type { KnownFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';

export interface Columns {
  /** The first rows of the list with this hash, and what each column is taken for. */
  previewList(hash: string): Promise<TablePreview[]>;
  /** Reads the list again. The choice also holds for any later list with the same headings. */
  chooseColumns(hash: string, columns: ChosenColumns): Promise<void>;
}

export function createColumns(context: Context, store: Store, readAgain: () => Promise<void>): Columns {
  const { filesystem, history, settings } = context;

  function listWith(hash: string): KnownFile {
    const file = store.files.withHash(hash);
    if (!file) throw new UserError('NOT_FOUND', 'That list is no longer in the library.');
    return file;
  }

  /** The list itself, or the archives that it came in. */
  function archivesWith(hash: string): string[] {
    const all = store.files.all();
    const folders = new Set(all.filter((file) => file.hash === hash).map(({ folder }) => folder));
    return [hash, ...all.filter((file) => folders.has(store.unpackedFolder(file.hash))).map((file) => file.hash)];
  }

  const rowsOf = (hash: string): string[] => store.files.inFolder(store.unpackedFolder(hash)).map((file) => file.hash);

  return {
    async previewList(hash) {
      const request = { filepath: listWith(hash).path, columns: settings.read().list_columns };
      return (await filesystem.call('preview_list', request)).tables;
    },
    async chooseColumns(hash, columns) {
      listWith(hash);
      const before = rowsOf(hash);
      settings.update(({ list_columns }) => ({ list_columns: { ...list_columns, ...columns } }));
      for (const archive of archivesWith(hash)) store.files.clearArchive(archive);
      await readAgain();
      // With the wrong columns, a row may have made a person of a town. What was decided on anybody is kept.
      const misread = before.filter((row) => store.files.pathOf(row) === null);
      for (const row of misread) await history.call('withdraw_document', { hash: row });
      store.forget(misread);
    },
  };
}
