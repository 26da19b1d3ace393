import { z } from 'zod';
import { ChosenColumns, TablePreview } from '../../common/columns.ts';
import { Origin } from '../../common/origin.ts';
import { Failure, type ServerContract } from '../kit/contract.ts';

/** Raised whenever the same bytes would now give other text, so that clients know to read them again. */
export const READER_VERSION = 4;
/** The same for text that is recognised in pictures, which takes a hundred times as long. */
export const OCR_VERSION = 1;
/** The same for the files that an archive gives. */
export const UNPACK_VERSION = 1;

/** The error of a file that a password would open. Other `ENCRYPTED` files cannot be given one. */
export const ASKS_FOR_PASSWORD = 'This PDF is protected. Give its password.';

/** The error of a list that `columns` would open. */
export const ASKS_FOR_COLUMNS =
  'It is not clear which columns hold the name, the e-mail address and the skills. Choose them, or give them such headings.';
/** The errors of spreadsheets that name people, and are no lists of applicants. */
export const IS_OWN_EXPORT = 'It is a ranking or a client pack that Plainsift exported.';
/** Among the keywords of such a PDF or Word file, which would otherwise be ranked as one person with everybody's skills. */
export const OWN_EXPORT_KEYWORD = 'plainsift-export';
export const IS_FEEDBACK_SHEET = "It is a client's feedback sheet. Drop it on its job to record it.";
/** The sheet that goes with a client pack has this name, and this heading even when it is saved as CSV. */
export const FEEDBACK_MARKS = { sheet: 'Plainsift feedback', heading: 'Plainsift reference' };
/** A larger workbook is no feedback sheet, which weighs a hundredth of this. */
export const LARGEST_SHEET = 2 * 1024 ** 2;

const Path = z.string().describe('Absolute, or relative to a root');
const Timestamp = z.string().describe('ISO 8601');

export const FileEntry = z.object({ path: z.string(), size: z.number(), modified: Timestamp });
export type FileEntry = z.infer<typeof FileEntry>;

/** The formats that hold other files, or several people. */
export const ArchiveFormat = z.enum(['zip', 'eml', 'msg', 'mbox', 'csv', 'xlsx']);
export type ArchiveFormat = z.infer<typeof ArchiveFormat>;

export const Format = z.enum([
  'pdf',
  'docx',
  'doc',
  'rtf',
  'odt',
  'text',
  'html',
  'png',
  'jpeg',
  'tiff',
  'json',
  'transcript',
  ...ArchiveFormat.options,
]);
export type Format = z.infer<typeof Format>;

export function isArchive(format: Format): format is ArchiveFormat {
  return ArchiveFormat.options.some((each) => each === format);
}

export const FileFacts = z.object({
  size: z.number(),
  modified: Timestamp,
  hash: z.string().describe('SHA-256 of the bytes, in hexadecimal'),
  format: Format.describe('Told by content. Only unpack_archive opens a zip, saved mail or a list.'),
});
export type FileFacts = z.infer<typeof FileFacts>;

export const DocumentFacts = FileFacts.extend({
  characters: z.number().describe('Length of the whole text'),
  pages: z.number().nullable(),
  ocr: z.boolean().describe('The text was recognised from a picture'),
  document_date: z.string().nullable().describe('The day that the document says it was last saved, YYYY-MM-DD'),
  hidden_text: z.array(z.string()).describe('Text that a reader cannot see. It is not part of the content.'),
  origin: Origin.optional().describe('Of a transcript: the message or the row that it was written out from'),
});
export type DocumentFacts = z.infer<typeof DocumentFacts>;

const WantsLayout = z.boolean().default(false).describe('Also give the size, weight and indent of each line');

const Columns = ChosenColumns.default({}).describe('By the layout of a table, what each of its columns holds');

const Page = z.object({
  content: z.string(),
  layout: z.string().optional().describe('Of the whole text. It comes with the first page, if asked for.'),
  next_offset: z.number().optional(),
  metadata: DocumentFacts,
});

const Matches = z.object({
  matches: z.array(z.object({ line: z.number(), context: z.string() })),
  total: z.number().describe('Matches in the file, including any past the cap'),
});

const Unpacked = z.object({ files: z.array(z.string()), skipped: z.array(Failure.extend({ entry: z.string() })) });
export type Unpacked = z.infer<typeof Unpacked>;

const InBatch = { filepath: z.string(), success: z.literal(true) };

export const BatchResult = z.union([
  Page.extend(InBatch),
  Matches.extend(InBatch),
  z.object({ ...InBatch, metadata: FileFacts }),
  Failure.extend({ filepath: z.string(), needs_ocr: z.literal(true).optional() }),
]);
export type BatchResult = z.infer<typeof BatchResult>;

export const filesystemContract = {
  read_file: {
    description: 'Reads the text of a PDF, Word, OpenDocument, RTF, text or picture file, one page of text at a time.',
    effect: 'reads',
    input: z.object({
      filepath: Path,
      offset: z.int().min(0).default(0).describe('The next_offset of the previous reply'),
      password: z.string().optional(),
      ocr: z.boolean().optional().describe('true: always; false: never; left out: when the file has no usable text'),
      layout: WantsLayout,
    }),
    output: Page,
  },
  list_files: {
    description: 'Lists the files of a folder in order of path, without lock files and system litter.',
    effect: 'reads',
    input: z.object({
      directory: Path,
      extension: z.string().optional().describe('Such as ".pdf"; letter case is ignored'),
      recursive: z.boolean().default(false),
      cursor: z.string().optional(),
    }),
    output: z.object({
      files: z.array(FileEntry),
      unreadable: z.array(z.string()).describe('Folders and links inside it that could not be opened'),
      next_cursor: z.string().optional(),
    }),
  },
  write_file: {
    description: 'Writes a file inside a writable root, atomically, creating its folders.',
    effect: 'destroys',
    input: z.object({ filepath: Path, content: z.string(), encoding: z.enum(['utf8', 'base64']).default('utf8') }),
    output: z.object({ filepath: z.string(), size: z.number() }),
  },
  search_in_file: {
    description: "Finds a keyword in a file's text, ignoring letter case.",
    effect: 'reads',
    input: z.object({ filepath: Path, keyword: z.string().min(1) }),
    output: Matches,
  },
  watch_directory: {
    description: 'Reports the files added, changed and removed since the last call. The first call sets the baseline.',
    effect: 'reads',
    input: z.object({ directory: Path }),
    output: z.object({
      new: z.array(z.string()),
      modified: z.array(z.string()),
      removed: z.array(z.string()),
      baseline: z.boolean().describe('This call set the baseline, so it cannot know what changed before it'),
    }),
  },
  batch_process: {
    description: 'Reads, searches or describes many files. Each fails alone. It does no OCR: see needs_ocr.',
    effect: 'reads',
    input: z.object({
      filepaths: z.array(Path).min(1),
      operation: z.enum(['read', 'search', 'metadata']),
      keyword: z.string().min(1).optional(),
      layout: WantsLayout,
    }),
    output: z.object({ results: z.array(BatchResult) }),
  },
  read_bytes: {
    description: "Reads a range of a file's own bytes, at most 2 MiB a call.",
    effect: 'reads',
    input: z.object({ filepath: Path, offset: z.int().min(0).default(0) }),
    output: z.object({ base64: z.string(), next_offset: z.number().optional() }),
  },
  unpack_archive: {
    description: 'Unpacks a ZIP file, saved mail or a list of applicants into a folder inside a writable root.',
    effect: 'destroys',
    input: z.object({ filepath: Path, destination: Path, columns: Columns }),
    output: Unpacked,
  },
  preview_list: {
    description: 'The first rows of a CSV or XLSX list of applicants, or of those in a ZIP file or saved mail.',
    effect: 'reads',
    input: z.object({
      filepath: Path,
      columns: Columns,
      holding: z.array(z.string()).optional().describe('Only rows with every word of one of these'),
    }),
    output: z.object({ tables: z.array(TablePreview) }),
  },
  read_sheets: {
    description: 'The cells of those sheets of a small XLSX workbook that have one of these headings.',
    effect: 'reads',
    input: z.object({
      base64: z
        .base64()
        .max(Math.ceil(LARGEST_SHEET / 3) * 4)
        .describe('The bytes of the workbook, at most 2 MiB'),
      headings: z.array(z.string()).describe('Letter case and punctuation are ignored'),
    }),
    output: z.object({
      sheets: z.array(z.array(z.array(z.string()))).describe('The rows of each, empty ones included'),
    }),
  },
  delete_file: {
    description: 'Deletes a file, or a folder if it is empty, inside a writable root. One that is gone is no failure.',
    effect: 'destroys',
    input: z.object({ filepath: Path }),
    output: z.object({ deleted: z.boolean() }),
  },
} satisfies ServerContract;
