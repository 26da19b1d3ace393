import { UserError } from '../../../common/errors.ts';
import { layoutOf } from '../../../common/layout.ts';
import { type ArchiveFormat, type DocumentFacts, type FileFacts, type Format, isArchive } from '../contract.ts';
import { loadOriginal } from '../original.ts';
import { damaged } from './failures.ts';
import { withLinks } from './links.ts';
import type { Extraction, Reader, ReadOptions } from './reader.ts';
import { tidy } from './tidy.ts';

export interface Document {
  text: string;
  /** Its blocks, as they are sent. */
  layout: string;
  metadata: DocumentFacts;
}

/** Each is loaded on first use, so that a folder of PDFs pays for no other. */
const READERS: Record<Exclude<Format, ArchiveFormat>, () => Promise<Reader>> = {
  pdf: async () => (await import('./pdf/pdf.ts')).createPdfReader(),
  docx: async () => (await import('./docx/docx.ts')).readDocx,
  doc: async () => (await import('./doc/doc.ts')).readDoc,
  odt: async () => (await import('./odt.ts')).readOdt,
  rtf: async () => (await import('./rtf/rtf.ts')).readRtf,
  html: async () => (await import('./html.ts')).readHtml,
  text: async () => (await import('./text.ts')).readText,
  json: async () => (await import('./json-resume.ts')).readJsonResume,
  transcript: async () => (await import('./transcript.ts')).readTranscript,
  tiff: async () => (await import('./tiff.ts')).readTiff,
  png: async () => (await import('./picture.ts')).readPicture,
  jpeg: async () => (await import('./picture.ts')).readPicture,
};

const ARCHIVES: Record<ArchiveFormat, string> = {
  zip: 'a ZIP archive',
  eml: 'a saved message',
  msg: 'a saved message',
  mbox: 'a mailbox',
  csv: 'a list',
  xlsx: 'a workbook',
};

/** Hidden text goes out with every page of text, so only a sample is kept: enough to show what it is. */
const HIDDEN_PASSAGES = 20;
const HIDDEN_PASSAGE_CHARACTERS = 1_000;
/** Templates leave a white monogram or page number, which is not worth a recruiter's attention. */
const SHORTEST_HIDDEN_PASSAGE = 3;

/** Earlier dates come from a clock that was never set. */
const FIRST_CREDIBLE_DAY = '1990-01-01';

function dayOf(saved = ''): string | null {
  const day = /(\d{4})-?(\d\d)-?(\d\d)/.exec(saved)?.slice(1).join('-') ?? '';
  return day >= FIRST_CREDIBLE_DAY && new Date(day).toJSON()?.startsWith(day) ? day : null;
}

function sampleOf(hidden: string[]): string[] {
  const passages = hidden.map((passage) => tidy(passage).replace(/\s+/g, ' ').slice(0, HIDDEN_PASSAGE_CHARACTERS));
  const telling = passages.filter((passage) => passage.length >= SHORTEST_HIDDEN_PASSAGE && /\p{L}/u.test(passage));
  return [...new Set(telling)].slice(0, HIDDEN_PASSAGES);
}

async function readWith(read: Reader, bytes: Buffer, options: ReadOptions): Promise<Extraction> {
  try {
    return await read(bytes, options);
  } catch (error) {
    // A library's own words about a file's insides would mean nothing to a recruiter.
    throw error instanceof UserError ? error : damaged();
  }
}

function documentOf(reading: Extraction, facts: FileFacts): Document {
  if (!/[\p{L}\p{N}]/u.test(reading.text)) {
    throw new UserError('NO_TEXT', 'No text was found in this file. Paste its text, or ask for another copy.');
  }
  const text = withLinks(reading.text, reading.links ?? []);
  return {
    text,
    layout: layoutOf(reading),
    metadata: {
      ...facts,
      characters: text.length,
      pages: reading.pages ?? null,
      ocr: reading.ocr ?? false,
      document_date: dayOf(reading.saved),
      hidden_text: sampleOf(reading.hidden ?? []),
      ...(reading.origin && { origin: reading.origin }),
    },
  };
}

/** Gives any supported file as the text that a person would read in it. */
export function createExtractor(): (path: string, options: ReadOptions) => Promise<Document> {
  const loaded = new Map<Format, Reader>();
  return async (path, options) => {
    const { bytes, facts } = await loadOriginal(path, options.limits);
    if (isArchive(facts.format))
      throw new UserError('UNSUPPORTED_TYPE', `This is ${ARCHIVES[facts.format]}. Unpack it, then read its files.`);
    const read = loaded.get(facts.format) ?? (await READERS[facts.format]());
    loaded.set(facts.format, read);
    return documentOf(await readWith(read, bytes, options), facts);
  };
}
