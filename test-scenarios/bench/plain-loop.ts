/** The baseline: what a first attempt would do. It only reads, one file after another. */
import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import mammoth from 'mammoth';
import { PDFParse } from 'pdf-parse';

async function readPdf(data: Buffer): Promise<string> {
  const parser = new PDFParse({ data });
  try {
    return (await parser.getText()).text;
  } finally {
    await parser.destroy();
  }
}

const READERS: Record<string, (data: Buffer) => Promise<string>> = {
  '.pdf': readPdf,
  '.docx': async (buffer) => (await mammoth.extractRawText({ buffer })).value,
  '.txt': async (data) => data.toString(),
};

const [folder = ''] = process.argv.slice(2);
for (const name of await readdir(folder, { recursive: true })) {
  const read = READERS[extname(name).toLowerCase()];
  if (!read) continue;
  // A damaged file has cost its time all the same.
  await readFile(join(folder, name))
    .then(read)
    .catch(() => '');
}
