/** Saved mail and lists of applicants, as the programs that recruiters use would write them. */
import { burn } from '@kenjiuno/msgreader/lib/Burner.js';
import { stringify } from 'csv-stringify/sync';
import MailComposer from 'nodemailer/lib/mail-composer';
import writeExcelFile from 'write-excel-file/node';

interface Letter {
  /** `Ana Ruiz <ana@example.com>`. */
  from: string;
  subject?: string;
  date?: string;
  text?: string;
  html?: string;
  attachments?: Record<string, string | Buffer>;
  /** Pictures that stand among the words. */
  embedded?: Record<string, Buffer>;
}

const SENT = '2026-12-01T09:12:00Z';

export function emlOf({ attachments = {}, embedded = {}, date = SENT, subject = 'Application', ...rest }: Letter) {
  const files = [
    ...Object.entries(attachments).map(([filename, content]) => ({ filename, content })),
    ...Object.entries(embedded).map(([filename, content]) => ({ filename, content, cid: filename })),
  ];
  const html = rest.html ?? Object.keys(embedded).map((cid) => `<img src="cid:${cid}">`)[0];
  const mail = { ...rest, html, subject, to: 'jobs@example.com', date: new Date(date), attachments: files };
  return new MailComposer(mail).compile().build();
}

export function mboxOf(messages: Buffer[]) {
  const saved = messages.map((message) => message.toString('latin1').replace(/^(>*From )/gm, '>$1'));
  return Buffer.from(saved.map((message) => `From - Tue Dec 01 09:12:00 2026\r\n${message}\r\n`).join(''), 'latin1');
}

type Storage = { [name: string]: Buffer | Storage };

/** Outlook keeps each property in a stream of its own, named after the property's number and type (MS-OXMSG). */
export function msgOf({ from, subject = 'Application', date = SENT, text = '', attachments = {} }: Letter) {
  const words = (tag: string, value: string) => ({ [`__substg1.0_${tag}001F`]: Buffer.from(value, 'utf16le') });
  const [, name = '', address = ''] = /^(.*?) ?<(.*)>$/.exec(from) ?? [];
  const files = Object.entries(attachments).map(([filename, content], index) => [
    `__attach_version1.0_#${`${index}`.padStart(8, '0')}`,
    { ...words('3707', filename), '__substg1.0_37010102': Buffer.from(content) },
  ]);
  const entries = [];
  function add(label: string, item: Buffer | Storage, type = 1) {
    const entry = { name: label, type, length: 0 };
    const index = entries.push(entry) - 1;
    if (Buffer.isBuffer(item))
      Object.assign(entry, { type: 2, length: item.length, binaryProvider: () => new Uint8Array(item) });
    else Object.assign(entry, { children: Object.entries(item).map(([key, child]) => add(key, child)) });
    return index;
  }
  const headers = words('007D', `Date: ${new Date(date).toUTCString()}\r\n`);
  const about = { ...words('0037', subject), ...words('0C1A', name), ...words('0C1F', address), ...headers };
  add('Root Entry', { ...about, ...words('1000', text), ...Object.fromEntries(files) }, 5);
  return Buffer.from(burn(entries));
}

export function csvOf(rows: string[][], delimiter = ',') {
  return stringify(rows, { delimiter, record_delimiter: 'windows' });
}

export function xlsxOf(...sheets: (string | number | null)[][][]) {
  return writeExcelFile(sheets.map((data, index) => ({ sheet: `Sheet${index + 1}`, data }))).toBuffer();
}
