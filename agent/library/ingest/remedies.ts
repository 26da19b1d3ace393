import { UserError } from '../../../common/errors.ts';
import type { SuppliedText } from '../../../servers/history/contract.ts';
import { readText } from '../../clients/filesystem.ts';
import type { Context } from '../../workspace/context.ts';
import type { KnownFile } from '../store/file-store.ts';
import type { Store } from '../store/store.ts';
import { saveArrivals } from './intake.ts';
import { suppliedDocument, suppliedFrom } from './supplied.ts';

/** What the user can do about a file that gave no resume. Each takes the hash that the account lists it under. */
export interface Remedies {
  retry(hash: string): Promise<void>;
  /** The password is used once and never kept; the text is. */
  unlock(hash: string, password: string): Promise<void>;
  pasteText(hash: string, text: string): Promise<void>;
  /** For a resume that was taken for a cover letter or a job ad. */
  rankAnyway(hash: string): Promise<void>;
  /** Undoes any of the last three. */
  takeBack(hash: string): Promise<void>;
}

interface Afterwards {
  readAgain(): Promise<void>;
  /** Tells colleagues, if there are any. */
  share(): Promise<void>;
}

export function createRemedies(context: Context, store: Store, { readAgain, share }: Afterwards): Remedies {
  function fileWith(hash: string): KnownFile {
    const file = store.files.withHash(hash);
    if (!file) throw new UserError('NOT_FOUND', 'That file is no longer in the library.');
    return file;
  }

  /** The text goes to history first, so that it outlives the index. */
  async function supply(supplied: SuppliedText): Promise<void> {
    if (!supplied.text) throw new UserError('INVALID_ARGUMENT', 'Paste the text of the resume first.');
    const file = fileWith(supplied.hash);
    await context.history.call('supply_text', supplied);
    await saveArrivals(store, [{ file, document: suppliedDocument(supplied, store.vocabulary()) }]);
    store.changed();
    await share();
  }

  return {
    pasteText: (hash, pasted) => supply({ hash, text: pasted.replace(/\r\n?/g, '\n').normalize().trim() }),
    async retry(hash) {
      store.files.clearProblem(hash);
      await readAgain();
    },
    async unlock(hash, password) {
      const { facts, ...read } = await readText(context.filesystem, { filepath: fileWith(hash).path, password });
      // Its pages cannot be shown, since that would take the password again.
      await supply(
        suppliedFrom({ hash, ...read, hiddenText: facts.hidden_text, savedOn: facts.document_date, isPdf: false }),
      );
    },
    async takeBack(hash) {
      await context.history.call('withdraw_text', { hash });
      store.forget([hash]);
      context.events.emit({ type: 'jobs' });
      await readAgain();
    },
    async rankAnyway(hash) {
      const document = store.documents.load(hash);
      await supply(document ? suppliedFrom(document) : { hash, text: '' });
    },
  };
}
