/** Outlook's `.msg` files. */
import exported, { type FieldsData } from '@kenjiuno/msgreader';
import iconv from 'iconv-lite';
import { damaged } from '../extract/failures.ts';
import { decode } from '../extract/text.ts';
import { dayIn } from '../written-days.ts';
import { textOfHtml } from './body.ts';
import type { SavedMessage } from './message.ts';

/** The Date header of a message that came over the internet. */
const DATE_HEADER = /^Date:(.*)$/im;

/** The package is CommonJS, so what Node gives as its default is an object that holds the class. */
function classIn(loaded: typeof exported | { default: typeof exported }): typeof exported {
  return 'default' in loaded ? loaded.default : loaded;
}

function bodyOf({ body, bodyHtml, html }: FieldsData): string {
  return body?.trim() || textOfHtml(bodyHtml ?? (html ? decode(Buffer.from(html)) : ''));
}

/** An older message is not in Unicode, and names its code page among the fields that need it. */
function readerOf(bytes: Buffer): exported {
  const MsgReader = classIn(exported);
  const { buffer } = new Uint8Array(bytes);
  const { messageCodepage, internetCodepage } = new MsgReader(buffer).getFileData();
  const named = `cp${messageCodepage ?? internetCodepage}`;
  const reader = new MsgReader(buffer);
  reader.parserConfig = { ansiEncoding: iconv.encodingExists(named) ? named : 'cp1252' };
  return reader;
}

export function parseOutlook(bytes: Buffer): SavedMessage {
  const reader = readerOf(bytes);
  const fields = reader.getFileData();
  if (fields.error) throw damaged();
  const { senderName = '', senderSmtpAddress, senderEmail, subject = '', headers = '', attachments = [] } = fields;
  const sent = DATE_HEADER.exec(headers)?.[1] ?? fields.clientSubmitTime ?? fields.messageDeliveryTime ?? '';
  // Exchange gives a colleague's place in its directory for their address.
  const address = [senderSmtpAddress, senderEmail].find((each) => each?.includes('@')) ?? '';
  return {
    from: { name: senderName, address },
    subject,
    day: dayIn(sent),
    text: bodyOf(fields),
    attachments: attachments
      // A link to OneDrive, or an object pasted into the text, has no bytes of its own.
      .filter(({ dataId, innerMsgContent }) => dataId !== undefined || innerMsgContent)
      .map((attachment) => {
        const { fileName, content } = reader.getAttachment(attachment);
        const name = fileName ?? attachment.fileNameShort ?? attachment.name ?? 'Attachment';
        return { name, bytes: content, isEmbedded: attachment.attachmentHidden === true };
      }),
  };
}
