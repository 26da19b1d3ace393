/** Messages and the rows of lists are written out as transcripts: text files that say where they came from. */
import { z } from 'zod';

const Day = z.iso.date().nullable();

export const MessageOrigin = z.object({
  kind: z.literal('message'),
  sender: z.string().describe('The name, or else the address, of whoever wrote it'),
  address: z.string().nullable(),
  board: z.string().nullable().describe('The job board that it came through'),
  forwarded_by: z.string().nullable(),
  subject: z.string(),
  day: Day,
  attachments: z.array(z.string()).describe('The hash of each file that came with it'),
  passes_on: z.literal(true).optional().describe('These are the words above a message that was forwarded'),
});
export type MessageOrigin = z.infer<typeof MessageOrigin>;

export const RowOrigin = z.object({
  kind: z.literal('row'),
  name: z.string().nullable(),
  source: z.string().nullable().describe('Where the list says that the person came from'),
  day: Day,
  file: z.string().nullable().describe('The name that the list gives for their resume'),
  has_address: z.boolean().describe("It gives an e-mail address that is not a job board's alias"),
  keys: z.array(z.string()).describe('What a later export of the same person would have too'),
  is_bare: z.literal(true).optional().describe('It gives no contact, id or employer'),
});
export type RowOrigin = z.infer<typeof RowOrigin>;

export const Origin = z.discriminatedUnion('kind', [MessageOrigin, RowOrigin]);
export type Origin = z.infer<typeof Origin>;

/**
 * Where a document's text came from. `supplied` is the user's doing: pasted, unlocked, or declared a resume.
 * A `cover_note` is a message that brought files, and a `message` brought none, or no resume but the one typed into it.
 * An `enclosure` came beside a resume.
 */
export const TextSource = z.enum(['file', 'ocr', 'supplied', 'row', 'cover_note', 'message', 'enclosure']);
export type TextSource = z.infer<typeof TextSource>;

export interface Transcript<Kind extends Origin = Origin> {
  origin: Kind;
  text: string;
}

/** The lines of a row's transcript that are taken at their word. */
export const ROW_LABELS = { name: 'Name', title: 'Current position', employer: 'Current employer' };

export const TRANSCRIPT_MARK = 'Written out by Plainsift from ';

/** Begins the file that stands for an entry which could not be unpacked, once its archive is gone. The reason follows. */
export const SKIPPED_MARK = 'Plainsift could not read this entry: ';

export function writeTranscript({ origin, text }: Transcript): string {
  return `${TRANSCRIPT_MARK}${JSON.stringify(origin)}\n\n${text}\n`;
}

export function parseTranscript(content: string): Transcript {
  const end = content.indexOf('\n');
  return {
    origin: Origin.parse(JSON.parse(content.slice(TRANSCRIPT_MARK.length, end))),
    text: content.slice(end).trim(),
  };
}
