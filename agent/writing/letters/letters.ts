import { z } from 'zod';
import { checked } from '../../../common/checked.ts';
import { UserError } from '../../../common/errors.ts';
import { oneLine } from '../../../common/text.ts';
import type { Approval, LetterKind, Tracked } from '../../../servers/history/contract.ts';
import { theApplication } from '../../recruiting/pipeline/which.ts';
import type { ExportedFile } from '../../recruiting/reports/formats.ts';
import type { Context } from '../../workspace/context.ts';
import { Address } from '../../workspace/mail-settings.ts';
import { kindsFor, requireFitting } from './fitting.ts';
import { isAboutSample } from './sample.ts';
import { readLetter } from './saved-letters.ts';
import { wordingOf } from './templates.ts';

export interface LetterDraft {
  application_id: string;
  kind: LetterKind;
  /** Empty when no address is known. */
  to: string;
  subject: string;
  text: string;
}

/** Writing letters and asking for their approval. Nothing here delivers one, so a model may be given all of it. */
export interface Letters {
  /** Those that fit the application's stage. */
  kinds(which: string): Promise<LetterKind[]>;
  /** Stores nothing. */
  draft(about: { which: string; kind: LetterKind }): Promise<LetterDraft>;
  propose(draft: LetterDraft): Promise<Approval>;
  /** Holds other words in place of a waiting letter's, under a new id, so that nobody approves words that they have not seen. */
  revise(approvalId: string, wording: Pick<LetterDraft, 'to' | 'subject' | 'text'>): Promise<Approval>;
  /** Asks to note that the user has followed up in some other way, such as by phone. */
  proposeMark(about: { which: string; text?: string }): Promise<Approval>;
  waiting(): Promise<Approval[]>;
  /** Those that wait, and those on their way. */
  held(): Promise<Approval[]>;
  /** The .eml file that a receipt names. */
  saved(file: string): Promise<ExportedFile>;
}

const Text = z
  .string()
  .trim()
  .min(1, 'Write the text of the letter.')
  .max(20_000, 'Keep the letter to 20,000 characters.');
const Subject = z
  .string()
  .overwrite(oneLine)
  .min(1, 'Give the letter a subject.')
  .max(300, 'Keep the subject to 300 characters.');

export function createLetters(context: Context, isBeingDelivered: (id: string) => boolean): Letters {
  const { history, settings, events } = context;

  /** A person's own address; or, for the user's own application, the last that they wrote to. */
  async function recipientOf({ own, candidate_id, job_id }: Tracked): Promise<string> {
    if (!own) return (await history.call('get_contact', { candidate_id })).emails[0] ?? '';
    const { candidate } = await history.call('export_candidate', { candidate_id });
    const written = candidate.events.flatMap(({ detail, ...event }) =>
      event.job_id === job_id && detail.kind === 'followed_up' && detail.result !== 'by_hand' ? [detail.letter.to] : [],
    );
    return written[0] ?? '';
  }

  async function hold(letter: LetterDraft & Pick<Approval, 'from' | 'delivery'>): Promise<Approval> {
    const { approval } = await history.call('request_approval', letter);
    events.emit({ type: 'jobs' });
    return approval;
  }

  const letters: Letters = {
    kinds: async (which) => kindsFor(await theApplication(history, which)),
    async draft({ which, kind }) {
      const application = await theApplication(history, which);
      requireFitting(kind, application);
      const wording = wordingOf(kind, application, settings.read().mail.name);
      return { application_id: application.id, kind, to: await recipientOf(application), ...wording };
    },
    async propose({ application_id, kind, ...typed }) {
      const letter = checked(z.object({ to: Address, subject: Subject, text: Text }), typed);
      const application = await theApplication(history, application_id);
      requireFitting(kind, application);
      const sample = await isAboutSample(history, application);
      const { sending, address } = settings.read().mail;
      return hold({
        application_id: application.id,
        kind,
        ...letter,
        from: address,
        delivery: sending && !sample ? 'smtp' : 'file',
      });
    },
    async revise(approval_id, wording) {
      const old = (await letters.waiting()).find(({ id, state }) => id === approval_id && state === 'waiting');
      if (!old) throw new UserError('NOT_FOUND', `${approval_id} has been answered, so it cannot be edited.`);
      const revised = await letters.propose({ application_id: old.application_id, kind: old.kind, ...wording });
      if (revised.id !== approval_id) await history.call('decline_approval', { approval_id });
      events.emit({ type: 'jobs' });
      return revised;
    },
    async proposeMark({ which, text = 'Followed up outside Plainsift.' }) {
      const { id, own, name, company, job_title, candidate_id } = await theApplication(history, which);
      const to = own ? (company ?? job_title) : (name ?? candidate_id);
      const letter = { kind: 'follow_up', to, subject: '', text: checked(Text, text) } as const;
      return hold({ application_id: id, ...letter, from: null, delivery: 'by_hand' });
    },
    saved: (file) => readLetter(context, file),
    held: async () => (await history.call('list_approvals', {})).approvals,
    waiting: async () => (await letters.held()).filter(({ id }) => !isBeingDelivered(id)),
  };
  return letters;
}
