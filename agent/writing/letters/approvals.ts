import { randomUUID } from 'node:crypto';
import { messageOf, UserError } from '../../../common/errors.ts';
import type { Approval, Receipt } from '../../../servers/history/contract.ts';
import { type MailServer, type Message, NotSent, send } from '../../clients/mail.ts';
import { theApplication } from '../../recruiting/pipeline/which.ts';
import type { Context } from '../../workspace/context.ts';
import { requireFitting } from './fitting.ts';
import { mailServerOf } from './mail.ts';
import { isAboutSample } from './sample.ts';
import { saveLetter } from './saved-letters.ts';

/** A person's answer at the gate. Call these for a click or a typed command, never from a tool or a timer. */
export interface Approvals {
  /** `asFile` saves a letter that was to be sent. */
  approve(approvalId: string, how?: { asFile: boolean }): Promise<Receipt>;
  decline(approvalId: string): Promise<void>;
  isBeingDelivered(approvalId: string): boolean;
  /** Resolves when each letter on its way has been recorded. */
  idle(): Promise<void>;
}

/** "M-3", however it was typed. */
function normalId(typed: string): string {
  return typed.trim().replace(/^m?-?(?=\d)/i, 'M-');
}

export function createApprovals(context: Context): Approvals {
  const { history, settings, events } = context;
  const inHand = new Map<string, Promise<unknown>>();

  function messageOfLetter({ from, to, subject, text }: Approval): Message {
    return { from: from ? { name: settings.read().mail.name, address: from } : null, to, subject, text };
  }

  /** A letter is sent only if the gate said so and sending is still on. Otherwise it is saved. */
  async function deliver(approval: Approval, server: MailServer | null): Promise<Receipt> {
    if (approval.delivery === 'by_hand') return { result: 'by_hand', file: null };
    if (approval.delivery === 'smtp' && server) {
      await send(server, messageOfLetter(approval));
      return { result: 'sent', file: null };
    }
    const name = `${approval.candidate_id}_${approval.id}_${approval.kind}`;
    const file = await saveLetter(context, name, messageOfLetter(approval)).catch((error: unknown) => {
      throw new NotSent(`The file could not be saved: ${messageOf(error)}`);
    });
    return { result: 'saved', file };
  }

  /** Null if the letter is not to be sent. Its person may have been moved while it waited. */
  async function serverFor(approvalId: string): Promise<MailServer | null> {
    const letter = (await history.call('list_approvals', {})).approvals.find(({ id }) => id === approvalId);
    if (letter?.state !== 'waiting' || letter.delivery === 'by_hand') return null;
    const application = await theApplication(history, letter.application_id);
    requireFitting(letter.kind, application);
    // An earlier version may have held a letter about the sample for sending.
    return settings.read().mail.sending && !(await isAboutSample(history, application)) ? mailServerOf(context) : null;
  }

  async function approve(approval_id: string, asFile: boolean): Promise<Receipt> {
    const server = await serverFor(approval_id);
    // The grant is on disk before anything is delivered, so a crash can lose a letter but never repeat one.
    const grant = { key: randomUUID(), approval_id };
    const { approval } = await history.call('grant_approval', grant);
    const receipt = await deliver(approval, asFile ? null : server).catch(async (error: unknown) => {
      if (error instanceof NotSent) await history.call('return_approval', { ...grant, problem: error.message });
      throw error;
    });
    await history.call('mark_followed_up', { ...grant, ...receipt });
    return receipt;
  }

  async function answer<Result>(typedId: string, work: (id: string) => Promise<Result>): Promise<Result> {
    const id = normalId(typedId);
    if (inHand.has(id)) throw new UserError('INVALID_ARGUMENT', `${id} has just been answered. Wait for the result.`);
    const answering = work(id);
    inHand.set(id, answering);
    try {
      return await answering;
    } finally {
      inHand.delete(id);
      events.emit({ type: 'jobs' });
    }
  }

  return {
    approve: (typedId, how) => answer(typedId, (id) => approve(id, how?.asFile ?? false)),
    async decline(id) {
      await answer(id, (approval_id) => history.call('decline_approval', { approval_id }));
    },
    isBeingDelivered: (id) => inHand.has(id),
    async idle() {
      await Promise.allSettled(inHand.values());
    },
  };
}
