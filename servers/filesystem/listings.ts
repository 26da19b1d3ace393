import type { AllowedPath, Sandbox } from './sandbox.ts';
import { type Scan, scanFolder } from './scan.ts';

/** Keeps the scan of a long listing for its next page, which would otherwise cost as much as the whole. */
export interface Listings {
  /** A first page, with no cursor, always scans. */
  scanFor(folder: AllowedPath, sandbox: Sandbox, recursive: boolean, cursor: string | undefined): Promise<Scan>;
}

/** A client that pauses longer between two pages is given the folder as it is then. */
const KEPT_MS = 5000;

export function createListings(): Listings {
  let kept: { key: string; scan: Scan; timer: NodeJS.Timeout } | undefined;
  const drop = (): void => {
    clearTimeout(kept?.timer);
    kept = undefined;
  };
  return {
    async scanFor(folder, sandbox, recursive, cursor) {
      const key = JSON.stringify([folder, recursive]);
      const scan = cursor !== undefined && kept?.key === key ? kept.scan : await scanFolder(folder, sandbox, recursive);
      drop();
      kept = { key, scan, timer: setTimeout(drop, KEPT_MS).unref() };
      return scan;
    },
  };
}
