import { availableParallelism } from 'node:os';
import { UserError } from '../../common/errors.ts';

const MB = 1024 * 1024;

export interface Limits {
  fileBytes: number;
  pageCharacters: number;
  searchMatches: number;
  batchFiles: number;
  listedFiles: number;
  pdfPages: number;
  ocrPages: number;
  documentUnpackedBytes: number;
  documentEntries: number;
  mailBytes: number;
  archiveBytes: number;
  archiveUnpackedBytes: number;
  archiveEntries: number;
  readSeconds: number;
  ocrSeconds: number;
  readers: number;
}

/** Every limit, with the variable that sets it and its default. The docs list them all. */
export function limitsFrom(env: NodeJS.ProcessEnv): Limits {
  function limit(name: string, standard: number): number {
    const value = Number(env[name]?.trim() || standard);
    if (Number.isSafeInteger(value) && value > 0) return value;
    throw new UserError('INVALID_ARGUMENT', `Set ${name} to a whole number above zero, or leave it unset.`);
  }
  return {
    fileBytes: limit('MCP_MAX_FILE_SIZE_BYTES', 25 * MB),
    pageCharacters: limit('MCP_CONTENT_CHAR_LIMIT', 30_000),
    searchMatches: limit('MCP_SEARCH_MATCH_CAP', 10),
    batchFiles: limit('MCP_BATCH_MAX_FILES', 50),
    listedFiles: limit('MCP_LIST_MAX_FILES', 5_000),
    pdfPages: limit('MCP_MAX_PAGES', 100),
    ocrPages: limit('MCP_MAX_OCR_PAGES', 10),
    documentUnpackedBytes: limit('MCP_MAX_UNPACKED_BYTES', 100 * MB),
    documentEntries: limit('MCP_MAX_DOCUMENT_ENTRIES', 2_000),
    mailBytes: limit('MCP_MAX_MAIL_SIZE_BYTES', 100 * MB),
    archiveBytes: limit('MCP_MAX_ARCHIVE_SIZE_BYTES', 2048 * MB),
    archiveUnpackedBytes: limit('MCP_MAX_ARCHIVE_UNPACKED_BYTES', 4096 * MB),
    archiveEntries: limit('MCP_MAX_ARCHIVE_ENTRIES', 25_000),
    readSeconds: limit('MCP_READ_TIMEOUT_SECONDS', 20),
    ocrSeconds: limit('MCP_OCR_TIMEOUT_SECONDS', 180),
    readers: limit('MCP_READER_PROCESSES', availableParallelism()),
  };
}

/** A reply is sent twice and a character can take three bytes, so this keeps it under MCP's 10 MiB. */
export const REPLY_CHARACTERS = 1_200_000;

export function tooLarge(subject: string, limitBytes: number): UserError {
  const size = limitBytes < MB / 10 ? `${limitBytes} bytes` : `${Number((limitBytes / MB).toFixed(1))} MB`;
  return new UserError('FILE_TOO_LARGE', `${subject} is over the limit of ${size}. Use a smaller copy.`);
}

export function tooManyEntries(limit: number, kind: 'entries' | 'rows'): UserError {
  return new UserError('FILE_TOO_LARGE', `This file has over ${limit} ${kind}. Use a smaller copy.`);
}
