/** `.eml` files, and the messages of a mailbox. */
import PostalMime, { type Attachment as Part } from 'postal-mime';
import { dayIn } from '../written-days.ts';
import { textOfHtml } from './body.ts';
import type { Attachment, SavedMessage } from './message.ts';

/** Apple Mail's `.emlx` begins with the length of the message, and has its own notes after it. */
const LENGTH_LINE = /^(\d+) *\n/;

function withoutAppleNotes(bytes: Buffer): Buffer {
  const [line, length] = LENGTH_LINE.exec(bytes.toString('latin1', 0, 20)) ?? [];
  return line ? bytes.subarray(line.length, line.length + Number(length)) : bytes;
}

function attachmentOf({ filename, mimeType, content, related = false }: Part): Attachment {
  const ending = mimeType === 'message/rfc822' ? 'eml' : mimeType.split(/[/.]/).at(-1);
  const bytes = typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content);
  return { name: filename ?? `Attachment.${ending}`, bytes, isEmbedded: related };
}

export async function parseMime(bytes: Buffer): Promise<SavedMessage> {
  const mail = await PostalMime.parse(withoutAppleNotes(bytes), { forceRfc822Attachments: true });
  return {
    from: { name: mail.from?.name ?? '', address: mail.from?.address ?? '' },
    subject: mail.subject ?? '',
    // The header has the sender's own day, which no time zone of ours then shifts.
    day: dayIn(mail.headers.find(({ key }) => key === 'date')?.value ?? ''),
    text: mail.text?.trim() || textOfHtml(mail.html ?? ''),
    attachments: mail.attachments.map(attachmentOf),
  };
}
