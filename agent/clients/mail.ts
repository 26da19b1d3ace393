/** E-mail, as a file or through the user's SMTP server. */
import type { NodemailerError, SendMailOptions, Transporter } from 'nodemailer';
import { messageOf, UserError } from '../../common/errors.ts';

export interface Message {
  from: { name: string; address: string } | null;
  to: string;
  subject: string;
  text: string;
}

export interface MailServer {
  host: string;
  port: number;
  user: string | null;
  password: string | null;
}

/** The message certainly did not go out, so it is safe to try again. */
export class NotSent extends UserError {
  constructor(reason: string) {
    super('INTERNAL_ERROR', `Nothing was sent. ${reason}`);
  }
}

const TIMEOUT_MS = 30_000;
/** Encrypted from the first byte. Other ports begin in the clear and switch. */
const IMPLICIT_TLS_PORT = 465;
const THIS_COMPUTER = ['localhost', '127.0.0.1', '::1'];

/** Microsoft's codes for a mailbox that takes no password from a mail program, however right it is. */
const NO_PASSWORDS = /\b5\.7\.(?:30|139)\b.*(?:basic authentication|SmtpClientAuthentication)/i;
const USE_OUTLOOK =
  'Microsoft 365 and Outlook.com no longer take a password for sending. Turn sending off: ' +
  'an approved letter is then saved as an .eml file, which you open and send in Outlook.';

function optionsOf({ from, to, subject, text }: Message): SendMailOptions {
  return { from: from ?? undefined, to: { name: '', address: to }, subject, text };
}

/** An .eml file. Its `X-Unsent` header asks a mail program to open it as a draft. */
export async function composeDraft(message: Message): Promise<Buffer> {
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  return new MailComposer({ ...optionsOf(message), headers: { 'X-Unsent': '1' }, newline: 'windows' })
    .compile()
    .build();
}

async function transportTo({ host, port, user, password }: MailServer): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  const isLocal = THIS_COMPUTER.includes(host);
  return createTransport({
    host,
    port,
    secure: port === IMPLICIT_TLS_PORT,
    // Neither a password nor a letter crosses a network in the clear.
    requireTLS: !isLocal,
    ignoreTLS: isLocal,
    auth: user ? { user, pass: password ?? '' } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

function reasonFor({ code, message }: NodemailerError, { host, port }: MailServer): string {
  if (NO_PASSWORDS.test(message)) return USE_OUTLOOK;
  // The server's own words are left out here, because some repeat the credentials that they refuse.
  if (code === 'EAUTH') return `${host} refused the user name or password. Check them in the e-mail settings.`;
  return `No usable connection to ${host} on port ${port} (${message}). Check the e-mail settings.`;
}

/** Resolves only when the server has accepted the message. After any error but `NotSent`, it may have gone out. */
export async function send(server: MailServer, message: Message): Promise<void> {
  const transport = await transportTo(server);
  // A connection that breaks before the message and one that breaks after it give the same error. This parts them.
  await transport.verify().catch((error: NodemailerError) => {
    throw new NotSent(reasonFor(error, server));
  });
  await transport.sendMail(optionsOf(message)).catch((error: NodemailerError) => {
    if (error.code === 'EAUTH' || NO_PASSWORDS.test(error.message)) throw new NotSent(reasonFor(error, server));
    if (error.responseCode) throw new NotSent(`${server.host} refused the message: ${error.response}`);
    const problem = `${server.host} did not confirm the message (${messageOf(error)}), so it may or may not have gone out.`;
    throw new UserError('TIMEOUT', `${problem} Check with the recipient before you write again.`);
  });
}
