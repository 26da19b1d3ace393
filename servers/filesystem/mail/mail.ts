/** What a saved message brings: its files, and the words and sender of the message that they first came with. */
import type { MessageOrigin, Transcript } from '../../../common/origin.ts';
import { oneLine, shortened } from '../../../common/text.ts';
import { boardOf } from '../boards.ts';
import { formatOf } from '../format.ts';
import { forwardedIn, ownWordsOf } from './body.ts';
import { withoutDecoration } from './decoration.ts';
import type { Attachment, SavedMessage, Sender } from './message.ts';
import { parseMime } from './mime.ts';

export interface Delivery extends Transcript<MessageOrigin> {
  files: Attachment[];
  /** What each forwarder wrote above it. One of them may be the applicant, who passed on the ad. */
  notes: Transcript<MessageOrigin>[];
}

/** How often a message may have been passed on. One that is attached deeper is left as a file. */
const MOST_FORWARDS = 8;
const LONGEST_LINE = 200;
/** A job board's newsletter goes on for pages. A resume that was pasted into a message fits. */
const LONGEST_TEXT = 30_000;

async function parse(bytes: Buffer, format: 'eml' | 'msg'): Promise<SavedMessage> {
  return format === 'eml' ? parseMime(bytes) : (await import('./outlook.ts')).parseOutlook(bytes);
}

function labelOf({ name, address }: Sender): string {
  return shortened(oneLine(name) || oneLine(address), LONGEST_LINE) || 'an unknown sender';
}

function transcriptOf(message: SavedMessage, forwarders: Sender[]): Transcript<MessageOrigin> {
  const { from, day } = message;
  const subject = shortened(oneLine(message.subject), LONGEST_LINE);
  const [forwarder] = forwarders;
  const origin: MessageOrigin = {
    kind: 'message',
    sender: labelOf(from),
    address: oneLine(from.address) || null,
    board: boardOf(from.address),
    forwarded_by: forwarder ? labelOf(forwarder) : null,
    subject,
    day,
    attachments: [],
  };
  return { origin, text: shortened(ownWordsOf(message), LONGEST_TEXT) };
}

/** `forwarders` begins with the last of them, who sent it to the user. */
async function deliveriesOf(
  message: SavedMessage,
  forwarders: Sender[],
  notes: Delivery['notes'] = [],
): Promise<Delivery[]> {
  const withThisOne = [...forwarders, message.from];
  const mayGoDeeper = forwarders.length < MOST_FORWARDS;
  const forwarded = mayGoDeeper ? forwardedIn(message) : null;
  const { origin, text } = transcriptOf(message, forwarders);
  if (forwarded)
    return deliveriesOf(forwarded, withThisOne, [...notes, { origin: { ...origin, passes_on: true }, text }]);

  const [files, passedOn]: [Attachment[], Delivery[]] = [[], []];
  for (const attachment of withoutDecoration(message.attachments)) {
    const bytes = Buffer.from(attachment.bytes);
    const format = await formatOf(bytes, attachment.name).catch(() => null);
    // One that cannot be parsed stays a file, and is listed with its reason.
    const attached =
      mayGoDeeper && (format === 'eml' || format === 'msg') && (await parse(bytes, format).catch(() => null));
    if (attached) passedOn.push(...(await deliveriesOf(attached, withThisOne)));
    else files.push(attachment);
  }
  const onlyPassesOn = files.length === 0 && passedOn.length > 0;
  // Only its files tie a note to a person, whose erasure must find it.
  return onlyPassesOn ? passedOn : [{ origin, text, files, notes: files.length > 0 ? notes : [] }, ...passedOn];
}

export async function openMessage(bytes: Buffer, format: 'eml' | 'msg'): Promise<Delivery[]> {
  return deliveriesOf(await parse(bytes, format), []);
}
