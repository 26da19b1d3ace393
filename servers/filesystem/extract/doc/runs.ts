/** The formatting of a Word 97 file's characters. Names in capitals are those of the [MS-DOC] specification. */
import type { RunFormat } from '../visibility.ts';

/** Characters that are formatted alike, by their offsets in the main stream. */
export interface Run {
  start: number;
  end: number;
  look: RunFormat;
}

/** Where the file's header gives the place and size of the list of formatting pages. */
const FC_PLCF_BTE_CHPX = 0xfa;
const PAGE_BYTES = 512;

const SPRM_C_F_VANISH = 0x083c;
const SPRM_C_HPS = 0x4a43;
/** The bytes in a property's value, by the top three bits of its code. Null where the value gives its own length. */
const VALUE_BYTES = [1, 1, 2, 4, 2, 2, null, 3];

/** Colour is not judged, since what lies behind the text is not read. */
function lookOf(properties: Buffer): RunFormat {
  const look: RunFormat = { background: null };
  for (let at = 2; at < properties.length; ) {
    const code = properties.readUInt16LE(at - 2);
    // 1 is on, and 0x81 is the opposite of the style's setting.
    if (code === SPRM_C_F_VANISH) look.vanished = properties.readUInt8(at) % 2 === 1;
    if (code === SPRM_C_HPS) look.size = properties.readUInt16LE(at) / 2;
    at += 2 + (VALUE_BYTES[code >> 13] ?? 1 + properties.readUInt8(at));
  }
  return look;
}

/** A page holds its runs' bounds, then where each one's properties lie, and in its last byte how many there are. */
function runsOn(page: Buffer): Run[] {
  const count = page.readUInt8(PAGE_BYTES - 1);
  return Array.from({ length: count }, (_, index) => {
    const at = 2 * page.readUInt8(4 * (count + 1) + index);
    const length = at === 0 ? 0 : page.readUInt8(at);
    return {
      start: page.readUInt32LE(4 * index),
      end: page.readUInt32LE(4 * index + 4),
      look: lookOf(page.subarray(at + 1, at + 1 + length)),
    };
  });
}

export function runsIn(main: Buffer, table: Buffer): Run[] {
  const count = (main.readUInt32LE(FC_PLCF_BTE_CHPX + 4) - 4) / 8;
  const pageNumbers = main.readUInt32LE(FC_PLCF_BTE_CHPX) + 4 * (count + 1);
  return Array.from({ length: count }, (_, index) => {
    const at = PAGE_BYTES * table.readUInt32LE(pageNumbers + 4 * index);
    return runsOn(main.subarray(at, at + PAGE_BYTES));
  }).flat();
}
