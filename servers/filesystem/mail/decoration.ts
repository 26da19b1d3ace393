/** Tells what a mail program or a signature added from what the sender meant to send. */
import type { Attachment } from './message.ts';

/** Visiting cards, invitations, digital signatures, delivery reports, and pictures that are never scans. */
const NEVER_A_RESUME =
  /\.(?:vcf|x?-?vcard|ics|calendar|p7s|asc|[\w-]+-signature|delivery-status|gif|svg|ico|[ew]m[fz])$/i;
/** What Exchange makes of the rest of the text, when Apple Mail has put a file in the middle of it. */
const REST_OF_THE_TEXT = /^ATT\d{5}\.(?:txt|html?)$/i;
const NAMED_AS_DECORATION = /(?<![a-z])(?:logo|banner|signature|icon|badge)s?(?![a-z])/i;
const PICTURE = /\.(?:png|jpe?g|webp|bmp)$/i;

/** No resume can be read in fewer pixels. Paper is 1.3 to 1.4 times as long as wide, and a phone's screen up to 2.2. */
const PAGE = { shortestSide: 500, leastRatio: 1.15, mostRatio: 2.3 };

/** The markers of a JPEG's frame, which holds its size: baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];

/** Width and height, of a PNG or a JPEG. */
function sidesOf(bytes: Buffer): number[] | null {
  if (bytes.length > 24 && bytes.toString('latin1', 1, 4) === 'PNG')
    return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2)) {
    if (FRAMES.includes(bytes.readUInt8(at + 1))) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
  }
  return null;
}

function couldBePage({ name, bytes, isEmbedded }: Attachment): boolean {
  const sides = sidesOf(Buffer.from(bytes));
  if (!sides) return !isEmbedded;
  const [shortest, ratio] = [Math.min(...sides), Math.max(...sides) / Math.min(...sides)];
  const isPageShaped = ratio >= PAGE.leastRatio && ratio <= PAGE.mostRatio;
  return shortest >= PAGE.shortestSide && (isPageShaped || (!isEmbedded && !NAMED_AS_DECORATION.test(name)));
}

export function withoutDecoration(attachments: Attachment[]): Attachment[] {
  const meant = attachments.filter(({ name }) => !NEVER_A_RESUME.test(name) && !REST_OF_THE_TEXT.test(name));
  const isPicture = ({ name, bytes }: Attachment): boolean => PICTURE.test(name) || !!sidesOf(Buffer.from(bytes));
  return meant.filter((each) => !isPicture(each) || couldBePage(each));
}
