/** Finds, in the text of a message, the words of whoever first sent it. */
import { convert } from 'html-to-text';
import { addressParser } from 'postal-mime';
import { dayIn } from '../written-days.ts';
import type { SavedMessage, Sender } from './message.ts';

/** `Fwd:`, `FW:`, `[EXTERNAL] WG:`. */
const FORWARD_SUBJECT = /^(?:\W{0,3}(?:ext|external)\W{0,3})?(?:fwd?|wg|tr|rv|enc|doorst) ?:/i;
/** What Gmail, Thunderbird and Apple Mail write above a message that is passed on. */
const FORWARD_LINE = /^[- ]*(?:begin )?forwarded message[-: ]*$/im;
/** `From: Ana Ruiz <ana@example.com>`, which Gmail makes `*From:*` when it was bold. */
const HEADER_LINE = /^\*?(\p{L}[\p{L} -]{0,15}?) ?:\*? ?(.*)$/u;
const LABELS = {
  from: ['from', 'von', 'de', 'van'],
  date: ['sent', 'date', 'gesendet', 'datum', 'envoyé', 'enviado', 'enviado el', 'fecha', 'verzonden'],
  subject: ['subject', 'betreff', 'objet', 'asunto', 'onderwerp'],
};
const MOST_HEADER_LINES = 12;
/** "On Tue, 1 Dec 2026, Ana Ruiz wrote:", which may be wrapped. Or Outlook's line above the message that is answered. */
const REPLY_LINE = /^(?:On .{5,200}(?:\n.{0,100})?\bwrote:|-+ ?Original Message ?-+|_{10,})$/m;
/** `[cid:image001.png@01DA]` and `[image: logo]`, where pictures stood, and the `<mailto:…>` that Outlook puts after an address. */
const PLACEHOLDER = /\[(?:cid|image):[^\]\n]{0,200}\]| ?<mailto:[^>\n]{0,200}>|\ufffc/g;
/** Outlook's `Ana Ruiz [mailto:ana@example.com]`. */
const BRACKETED_ADDRESS = /\[mailto:([^\]]*)\]/;
const QUOTE_MARKS = /^(?:> ?)+/gm;

export function textOfHtml(html: string): string {
  const selectors = [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'tr', format: 'block' },
    { selector: 'td', format: 'block' },
  ];
  return convert(html, { wordwrap: false, selectors });
}

function senderIn(written: string): Sender {
  const plain = written.replace(BRACKETED_ADDRESS, '<$1>');
  const address = addressParser(plain, { flatten: true }).find((each) => each.address)?.address ?? '';
  return { name: plain.replace(/<.*|["*]/g, '').trim(), address };
}

/** The first message that is quoted under its own headers, and the line at which it begins. */
function quotedIn(lines: string[]): (Omit<SavedMessage, 'attachments'> & { at: number }) | null {
  const headers = lines.map((line) => HEADER_LINE.exec(line));
  const isLabelled = (index: number, kind: keyof typeof LABELS): boolean =>
    LABELS[kind].includes(headers[index]?.[1]?.toLowerCase() ?? '');
  for (const at of lines.keys()) {
    if (!isLabelled(at, 'from') && !isLabelled(at, 'subject')) continue;
    const length = lines.slice(at, at + MOST_HEADER_LINES).indexOf('');
    const block = Array.from({ length: length < 0 ? MOST_HEADER_LINES : length }, (_, step) => at + step);
    const [from, date, subject] = (['from', 'date', 'subject'] as const).map(
      (kind) => headers[block.find((index) => isLabelled(index, kind)) ?? -1]?.[2],
    );
    if (from === undefined || date === undefined) continue;
    const text = lines.slice((block.findLast((index) => headers[index]) ?? at) + 1).join('\n');
    return { at, from: senderIn(from), day: dayIn(date), subject: subject ?? '', text };
  }
  return null;
}

function linesOf(text: string): string[] {
  const lines = text.replace(PLACEHOLDER, '').replace(QUOTE_MARKS, '').split(/\r?\n/);
  return lines.map((line) => line.trim());
}

/** The message that this one passes on in its text, if it does. The attachments came with that one. */
export function forwardedIn(message: SavedMessage): SavedMessage | null {
  const lines = linesOf(message.text);
  const quoted = quotedIn(lines);
  if (!quoted) return null;
  const above = lines.slice(0, quoted.at).join('\n');
  const isForward = FORWARD_SUBJECT.test(message.subject) || (FORWARD_LINE.test(above) && !REPLY_LINE.test(above));
  return isForward ? { ...quoted, day: quoted.day ?? message.day, attachments: message.attachments } : null;
}

/** Without the earlier messages that it quotes. */
export function ownWordsOf({ text }: SavedMessage): string {
  const lines = linesOf(text);
  const [own = ''] = lines.slice(0, quotedIn(lines)?.at).join('\n').split(REPLY_LINE);
  return own
    .replace(FORWARD_LINE, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
