import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import PdfDocument from 'pdfkit';
import { loadVocabulary } from '../../agent/matching/vocabulary/load.ts';
import { inventResume, occupationsOf } from './invent.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';

function pdfOf(lines: string[]): Promise<Buffer> {
  const document = new PdfDocument();
  for (const line of lines) document.fontSize(line === line.toUpperCase() ? 13 : 10).text(line, { paragraphGap: 3 });
  document.end();
  return buffer(document);
}

function docxOf(lines: string[]): Uint8Array {
  const escaped = lines.map((line) => line.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
  const body = escaped.map((line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`).join('');
  const type = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';
  return zipSync({
    '[Content_Types].xml': strToU8(
      `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Override PartName="/word/document.xml" ContentType="${type}"/></Types>`,
    ),
    'word/document.xml': strToU8(
      `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ),
  });
}

const WRITERS = { pdf: pdfOf, docx: docxOf, txt: (lines: string[]): string => lines.join('\n') };
type Format = keyof typeof WRITERS;

/** Fills a new folder with invented resumes, taking the formats in turn, and returns it. */
export async function writeResumes(folder: string, count: number, formats: Format[]): Promise<string> {
  const occupations = occupationsOf(loadVocabulary().terms);
  await mkdir(folder, { recursive: true });
  for (let number = 0; number < count; number++) {
    const format = formats[number % formats.length] ?? 'txt';
    const content = await WRITERS[format](inventResume(occupations, number));
    await writeFile(join(folder, `resume-${number}.${format}`), content);
  }
  return folder;
}
