import { checked } from '../../../common/checked.ts';
import { UserError } from '../../../common/errors.ts';
import { type MailServer, send } from '../../clients/mail.ts';
import type { Context } from '../../workspace/context.ts';
import { MailSettings } from '../../workspace/mail-settings.ts';
import type { SecretStore } from '../../workspace/secrets.ts';

export type MailStatus = MailSettings & { hasPassword: boolean };

/** The user's own mail account. Mail to anybody else goes through `Letters` and `Approvals`. */
export interface Mail {
  status(): MailStatus;
  /** A password that is left out stays, unless the server or the user name changes. */
  configure(change: Partial<MailSettings> & { password?: string }): MailStatus;
  /** `/send` and `/dry`. Either way, each letter still waits for its approval. */
  setSending(sending: boolean): MailStatus;
  /** To the user's own address and no other, which is why it needs no approval. */
  toUser(message: { subject: string; text: string }): Promise<void>;
}

const NOT_SET_UP = 'Sending needs your address and mail server. Give them in the window, under Settings.';

/** Saved before the password, so that no edit or restored backup of the settings can offer it to another server. */
function accountOf({ user, host }: MailSettings): string {
  return `${user}@${host} `;
}

function passwordFor(mail: MailSettings, secrets: SecretStore): string | null {
  const saved = secrets.get('smtp_password');
  return saved?.startsWith(accountOf(mail)) ? saved.slice(accountOf(mail).length) : null;
}

export function mailServerOf({ settings, secrets }: Context): MailServer {
  const { mail } = settings.read();
  const { address, host, port, user } = mail;
  if (!address || !host) throw new UserError('INVALID_ARGUMENT', NOT_SET_UP);
  return { host, port, user, password: passwordFor(mail, secrets) };
}

export function createMail(context: Context): Mail {
  const { settings, secrets, events } = context;

  function status(): MailStatus {
    const { mail } = settings.read();
    return { ...mail, hasPassword: passwordFor(mail, secrets) !== null };
  }

  const configure: Mail['configure'] = ({ password, ...change }) => {
    const before = settings.read().mail;
    const mail = checked(MailSettings, { ...before, ...change });
    if (mail.sending && !(mail.address && mail.host)) throw new UserError('INVALID_ARGUMENT', NOT_SET_UP);
    if (accountOf(mail) !== accountOf(before)) secrets.set('smtp_password', null);
    settings.update(() => ({ mail }));
    if (password !== undefined) secrets.set('smtp_password', password ? accountOf(mail) + password : null);
    events.emit({ type: 'jobs' });
    return status();
  };

  return {
    status,
    configure,
    setSending: (sending) => configure({ sending }),
    async toUser(message) {
      const { name, address } = settings.read().mail;
      if (!address) throw new UserError('INVALID_ARGUMENT', NOT_SET_UP);
      await send(mailServerOf(context), { ...message, from: { name, address }, to: address });
    },
  };
}
