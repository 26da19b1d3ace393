/** What a message or a list holds. It is parsed in a reader process, so that a hostile one costs only itself. */
import { UserError } from '../../common/errors.ts';
import { damaged } from './extract/failures.ts';
import type { List, ListOptions } from './lists/list.ts';
import type { Sheet } from './lists/sheets.ts';
import type { Delivery } from './mail/mail.ts';

export interface OpenRequest extends ListOptions {
  bytes: Uint8Array;
  format: 'eml' | 'msg' | 'csv' | 'xlsx';
}

export interface SheetsRequest extends Pick<ListOptions, 'limits'> {
  workbook: Uint8Array;
}

export type Contents = List | { deliveries: Delivery[] };

function refuse(error: unknown): never {
  throw error instanceof UserError ? error : damaged();
}

export async function contentsOf({ bytes, format, ...options }: OpenRequest): Promise<Contents> {
  try {
    return format === 'eml' || format === 'msg'
      ? { deliveries: await (await import('./mail/mail.ts')).openMessage(Buffer.from(bytes), format) }
      : await (await import('./lists/list.ts')).openList(Buffer.from(bytes), format, options);
  } catch (error) {
    return refuse(error);
  }
}

export async function sheetsOf({ workbook, limits }: SheetsRequest): Promise<Sheet[]> {
  return (await import('./lists/sheets.ts')).sheetsOfXlsx(Buffer.from(workbook), limits).catch(refuse);
}
