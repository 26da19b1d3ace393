import { UserError } from '../../common/errors.ts';
import { SKIPPED_MARK, TRANSCRIPT_MARK } from '../../common/origin.ts';
import type { Format } from './contract.ts';
import { damaged, passwordProtected } from './extract/failures.ts';

/** How far into a file its signature is sought: a mail program may have left its headers before a PDF's. */
const HEAD_BYTES = 4096;

/** `%PDF-1.7`, at the start of a line or after a byte-order mark. */
const PDF_SIGNATURE = /(?:^|[\0\xbf])\s{0,8}%PDF-\d/m;
const RTF_SIGNATURE = /^(?:\xef\xbb\xbf)?\s*\{\\rtf/;
/** Job boards export web pages under the name `.doc`. */
const HTML_SIGNATURE = /^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i;
/** `<?xml`, `<svg`, and `MIME-Version:` of a saved web page: text, but not as a person reads it. */
const MACHINE_TEXT = /^(?:\xef\xbb\xbf)?\s*<(?:\?xml|svg)|^MIME-Version: 1/im;
/** The headers at the start of a message. Apple Mail writes its length above them. */
const HEADERS = /^(?:\xef\xbb\xbf|\d+ *\n)?\s{0,8}((?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)+)/;
/** Mail servers put many kilobytes of their own above the sender. */
export const HEADERS_BYTES = 64 * 1024;
/** Only a mail program writes these. Anybody may type "From:" and "Subject:". */
const PROGRAM_HEADER = /^(?:MIME-Version|Message-ID|Received|Return-Path|Content-Type):/im;
/** `From ana@example.com Tue Dec  1 09:12:00 2026`, above each message of a mailbox. */
const MAILBOX_LINE = /^From .*\r?\n/;
const NAMED_AS_MAIL = /(?:\.(?:emlx?|msg)|\bmbox)$/i;
/** Nothing in the bytes tells a list with unknown headings from other text. Some systems name theirs `.xls`. */
const NAMED_AS_LIST = /\.(?:csv|tsv|xls)$/i;
/** A line such as `Name;Email;Skills`. */
const MAY_BE_HEADINGS = /^(?=.*name)[^,;\t|:@\n]{0,60}(?:[,;\t|][^,;\t|:@\n]{0,60}){2}/im;
const TIFF_SIGNATURE = /^(?:II\*\0|MM\0\*)/;
/** As an iPhone saves its photographs. */
const HEIC_SIGNATURE = /^.{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)/s;
/** An object with the key `basics`, which every JSON Resume has. Other JSON is plain text. */
const JSON_OBJECT = /^(?:\xef\xbb\xbf)?\s*\{\s*"/;
const JSON_RESUME_KEY = /"basics"\s*:\s*\{/;
const UTF16_MARK = /^(?:\xff\xfe|\xfe\xff)/;
const OLD_OFFICE_SIGNATURE = '\xd0\xcf\x11\xe0';
/** The main streams of PowerPoint and Works files. */
const OTHER_OFFICE_STREAMS = ['PowerPoint Document', 'CONTENTS'];

/** An office document names its main part among its first entries; an archive of thousands need not be walked. */
const TELLING_ENTRIES = 500;

const HEIC_ADVICE =
  'This is a HEIC photograph. Save it as JPEG: on a Mac with File, Export in Preview; on Windows with Save as in Photos.';

function unsupported(): UserError {
  return new UserError('UNSUPPORTED_TYPE', 'This kind of file cannot be read. Save it as PDF, Word or plain text.');
}

function oldSpreadsheet(): UserError {
  return new UserError('UNSUPPORTED_TYPE', 'This kind of spreadsheet cannot be read. Save it as XLSX or CSV.');
}

export function mayBeMail(name: string): boolean {
  return NAMED_AS_MAIL.test(name);
}

function startsLikeZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

/** Word and OpenDocument files are ZIP files too, and so are spreadsheets, slides and Apple Pages files. */
async function zipFormatOf(source: Buffer | string): Promise<Format> {
  const { entriesIn } = await import('./zip.ts');
  const names: string[] = [];
  for await (const entry of entriesIn(source)) {
    if (entry.name === 'mimetype') {
      if (entry.size < HEAD_BYTES && (await entry.read()).includes('opendocument.text')) return 'odt';
      throw unsupported();
    }
    if (/^word\/document\d*\.xml$/i.test(entry.name)) return 'docx';
    if (entry.name === 'xl/workbook.xml') return 'xlsx';
    if (names.push(entry.name) === TELLING_ENTRIES) break;
  }
  if (names.includes('[Content_Types].xml') || names.includes('Index/Document.iwa')) throw unsupported();
  return 'zip';
}

/** The container of Word 97 also holds spreadsheets, Outlook messages and any Office file that has a password. */
function oldOfficeFormatOf(bytes: Buffer, name: string): Format {
  const holds = (stream: string): boolean => bytes.includes(stream, 0, 'utf16le');
  // A message can hold any of the others, and a Word file can hold a message.
  if (holds('__substg1.0_') && (mayBeMail(name) || !holds('WordDocument'))) return 'msg';
  if (holds('EncryptedPackage')) throw passwordProtected();
  if (holds('WordDocument')) return 'doc';
  if (holds('Workbook')) throw oldSpreadsheet();
  throw OTHER_OFFICE_STREAMS.some(holds) ? unsupported() : damaged();
}

function isText(head: Buffer): boolean {
  const controls = head.filter((byte) => byte < 9 || (byte > 13 && byte < 26));
  return controls.length <= head.length / 100;
}

function mailFormatOf(bytes: Buffer, name: string): 'eml' | 'mbox' | null {
  const head = bytes.toString('latin1', 0, HEADERS_BYTES);
  const headers = HEADERS.exec(head.replace(MAILBOX_LINE, ''))?.[1] ?? '';
  if (headers !== '' && MAILBOX_LINE.test(head)) return 'mbox';
  const isMail = mayBeMail(name) ? headers !== '' : /^From:/im.test(headers) && PROGRAM_HEADER.test(headers);
  return isMail ? 'eml' : null;
}

async function textFormatOf(head: Buffer, name: string): Promise<Format> {
  if (NAMED_AS_LIST.test(name)) return 'csv';
  const mayBeList = MAY_BE_HEADINGS.test(head.toString('latin1').replaceAll('\0', ''));
  return mayBeList && (await import('./lists/recognise.ts')).readsLikeList(head) ? 'csv' : 'text';
}

/** Tells a file's format by its content, since names lie. The name settles only what the content leaves open. */
export async function formatOf(bytes: Buffer, name: string): Promise<Format> {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  if (startsLikeZip(bytes)) return zipFormatOf(bytes);
  if (head.startsWith(OLD_OFFICE_SIGNATURE)) return oldOfficeFormatOf(bytes, name);
  if (head.startsWith('\x89PNG')) return 'png';
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (TIFF_SIGNATURE.test(head)) return 'tiff';
  if (HEIC_SIGNATURE.test(head)) throw new UserError('UNSUPPORTED_TYPE', HEIC_ADVICE);
  if (head.startsWith(`${TRANSCRIPT_MARK}{`) || head.startsWith(SKIPPED_MARK)) return 'transcript';
  if (JSON_OBJECT.test(head) && JSON_RESUME_KEY.test(bytes.toString('latin1'))) return 'json';
  if (RTF_SIGNATURE.test(head)) return 'rtf';
  if (PDF_SIGNATURE.test(head)) return 'pdf';
  const mail = mailFormatOf(bytes, name);
  if (mail) return mail;
  if (HTML_SIGNATURE.test(head) && NAMED_AS_LIST.test(name)) throw oldSpreadsheet();
  if (HTML_SIGNATURE.test(head)) return 'html';
  if (UTF16_MARK.test(head) || (isText(bytes.subarray(0, HEAD_BYTES)) && !MACHINE_TEXT.test(head)))
    return textFormatOf(bytes.subarray(0, HEAD_BYTES), name);
  throw unsupported();
}

/** For a file too large to load whole, by its first `HEADERS_BYTES`. Null if it is no ZIP file and no mail. */
export async function largeFormatOf(path: string, head: Buffer): Promise<Format | null> {
  if (startsLikeZip(head)) return zipFormatOf(path);
  const isOutlooks = head.toString('latin1').startsWith(OLD_OFFICE_SIGNATURE) && mayBeMail(path);
  return isOutlooks ? 'msg' : mailFormatOf(head, path);
}
