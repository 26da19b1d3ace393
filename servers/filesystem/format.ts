import { UserError } from '../../common/errors.ts';
import type { Format } from './contract.ts';
import { damaged, passwordProtected } from './extract/failures.ts';

/** How far into a file its signature is sought: a mail program may have left its headers before a PDF's. */
const HEAD_BYTES = 4096;

/** `%PDF-1.7`, at the start of a line or after a byte-order mark. */
const PDF_SIGNATURE = /(?:^|[\0\xbf])\s{0,8}%PDF-\d/m;
const RTF_SIGNATURE = /^(?:\xef\xbb\xbf)?\s*\{\\rtf/;
/** Job boards export web pages under the name `.doc`. */
const HTML_SIGNATURE = /^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i;
/** `<?xml`, `<svg`, and `MIME-Version:` of a saved e-mail: text, but not as a person reads it. */
const MACHINE_TEXT = /^(?:\xef\xbb\xbf)?\s*<(?:\?xml|svg)|^MIME-Version: 1/im;
const TIFF_SIGNATURE = /^(?:II\*\0|MM\0\*)/;
/** As an iPhone saves its photographs. */
const HEIC_SIGNATURE = /^.{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)/s;
/** An object with the key `basics`, which every JSON Resume has. Other JSON is plain text. */
const JSON_OBJECT = /^(?:\xef\xbb\xbf)?\s*\{\s*"/;
const JSON_RESUME_KEY = /"basics"\s*:\s*\{/;
const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;
const OLD_OFFICE_SIGNATURE = '\xd0\xcf\x11\xe0';
/** The main streams of Excel, PowerPoint, Outlook and Works files. */
const OTHER_OFFICE_STREAMS = ['Workbook', 'PowerPoint Document', '__substg1.0_', 'CONTENTS'];

/** An office document names its main part among its first entries; an archive of thousands need not be walked. */
const TELLING_ENTRIES = 500;

const HEIC_ADVICE =
  'This is a HEIC photograph. Save it as JPEG: on a Mac with File, Export in Preview; on Windows with Save as in Photos.';

function unsupported(): UserError {
  return new UserError('UNSUPPORTED_TYPE', 'This kind of file cannot be read. Save it as PDF, Word or plain text.');
}

export function startsLikeZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

/** Word and OpenDocument files are ZIP files too, and so are spreadsheets, slides and Apple Pages files. */
export async function zipFormatOf(source: Buffer | string): Promise<Format> {
  const { entriesIn } = await import('./zip.ts');
  const names: string[] = [];
  for await (const entry of entriesIn(source)) {
    if (entry.name === 'mimetype') {
      if (entry.size < HEAD_BYTES && (await entry.read()).includes('opendocument.text')) return 'odt';
      throw unsupported();
    }
    if (/^word\/document\d*\.xml$/i.test(entry.name)) return 'docx';
    if (names.push(entry.name) === TELLING_ENTRIES) break;
  }
  if (names.includes('[Content_Types].xml') || names.includes('Index/Document.iwa')) throw unsupported();
  return 'zip';
}

/** The container of Word 97 also holds spreadsheets, Outlook messages and any Office file that has a password. */
function oldOfficeFormatOf(bytes: Buffer): Format {
  const holds = (stream: string): boolean => bytes.includes(stream, 0, 'utf16le');
  if (holds('EncryptedPackage')) throw passwordProtected();
  if (holds('WordDocument')) return 'doc';
  throw OTHER_OFFICE_STREAMS.some(holds) ? unsupported() : damaged();
}

function isText(head: Buffer): boolean {
  const controls = head.filter((byte) => byte < 9 || (byte > 13 && byte < 26));
  return controls.length <= head.length / 100;
}

/** Tells a file's format by its content, since names lie. */
export async function formatOf(bytes: Buffer): Promise<Format> {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  if (startsLikeZip(bytes)) return zipFormatOf(bytes);
  if (head.startsWith(OLD_OFFICE_SIGNATURE)) return oldOfficeFormatOf(bytes);
  if (head.startsWith('\x89PNG')) return 'png';
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (TIFF_SIGNATURE.test(head)) return 'tiff';
  if (HEIC_SIGNATURE.test(head)) throw new UserError('UNSUPPORTED_TYPE', HEIC_ADVICE);
  if (JSON_OBJECT.test(head) && JSON_RESUME_KEY.test(bytes.toString('latin1'))) return 'json';
  if (RTF_SIGNATURE.test(head)) return 'rtf';
  if (PDF_SIGNATURE.test(head)) return 'pdf';
  if (HTML_SIGNATURE.test(head)) return 'html';
  if (UTF16_MARK.test(head) || (isText(bytes.subarray(0, HEAD_BYTES)) && !MACHINE_TEXT.test(head))) return 'text';
  throw unsupported();
}
