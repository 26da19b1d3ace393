/** How a Word 97 file stores formatting. Names in capitals, and offsets, are those of the [MS-DOC] specification. */

/** The value of each property that is set, by its code. */
export type Properties = Map<number, Buffer>;

/** Characters or paragraphs that are formatted alike, by their offsets in the main stream. */
export interface Stretch {
  start: number;
  end: number;
  /** A paragraph's style. */
  style: number;
  properties: Properties;
}

export interface Streams {
  main: Buffer;
  table: Buffer;
}

/** Where the file's header gives the place and size of a list in the table stream. */
const FC_STSHF = 0xa2;
const FC_PLCF_BTE = { characters: 0xfa, paragraphs: 0x102 };
const PAGE_BYTES = 512;
const NO_STYLE = 0xfff;
const PARAGRAPH_STYLE = 1;

const SPRM_T_DEF_TABLE = 0xd608;
/** The bytes in a property's value, by the top three bits of its code. Null where the value gives its own length. */
const VALUE_BYTES = [1, 1, 2, 4, 2, 2, null, 3];

export function listAt({ main, table }: Streams, field: number): Buffer {
  const start = main.readUInt32LE(field);
  return table.subarray(start, start + main.readUInt32LE(field + 4));
}

function propertiesIn(bytes: Buffer): Properties {
  const properties: Properties = new Map();
  for (let at = 2; at < bytes.length; ) {
    const code = bytes.readUInt16LE(at - 2);
    const ownLength = (bytes[at] ?? 0) + (code === SPRM_T_DEF_TABLE ? 256 * (bytes[at + 1] ?? 0) : 0);
    const length = VALUE_BYTES[code >> 13] ?? 1 + ownLength;
    if (at + length <= bytes.length) properties.set(code, bytes.subarray(at, at + length));
    at += 2 + length;
  }
  return properties;
}

function characterFormat(page: Buffer, place: number): Pick<Stretch, 'style' | 'properties'> {
  const at = 2 * page.readUInt8(place);
  return { style: NO_STYLE, properties: propertiesIn(page.subarray(at + 1, at && at + 1 + page.readUInt8(at))) };
}

function paragraphFormat(page: Buffer, place: number): Pick<Stretch, 'style' | 'properties'> {
  const at = 2 * page.readUInt8(place);
  if (at === 0) return { style: 0, properties: new Map() };
  const words = page.readUInt8(at);
  const [start, end] = words === 0 ? [at + 2, at + 2 + 2 * page.readUInt8(at + 1)] : [at + 1, at + 2 * words];
  return { style: page.readUInt16LE(start), properties: propertiesIn(page.subarray(start + 2, end)) };
}

/** A page holds its stretches' bounds, then where each one's properties lie, and in its last byte how many there are. */
export function stretchesOf(kind: keyof typeof FC_PLCF_BTE, streams: Streams): Stretch[] {
  const list = listAt(streams, FC_PLCF_BTE[kind]);
  const pages = (list.length - 4) / 8;
  return Array.from({ length: pages }, (_, number) => {
    const page = streams.main.subarray(PAGE_BYTES * list.readUInt32LE(4 * (pages + 1 + number)));
    const count = page.readUInt8(PAGE_BYTES - 1);
    const places = 4 * (count + 1);
    return Array.from({ length: count }, (_, index) => ({
      start: page.readUInt32LE(4 * index),
      end: page.readUInt32LE(4 * index + 4),
      ...(kind === 'characters' ? characterFormat(page, places + index) : paragraphFormat(page, places + 13 * index)),
    }));
  }).flat();
}

interface Style {
  basedOn: number;
  properties: Properties;
}

/** After its name come a paragraph style's two sets of properties, or a character style's one, each with its length. */
function styleIn(bytes: Buffer, nameAt: number): Style {
  if (bytes.length <= nameAt) return { basedOn: NO_STYLE, properties: new Map() };
  const isParagraphStyle = (bytes.readUInt16LE(2) & 0xf) === PARAGRAPH_STYLE;
  const sets: Buffer[] = [];
  for (let at = nameAt + 4 + 2 * bytes.readUInt16LE(nameAt); at + 2 <= bytes.length; ) {
    const length = bytes.readUInt16LE(at);
    sets.push(bytes.subarray(at + (isParagraphStyle && sets.length === 0 ? 4 : 2), at + 2 + length));
    at += 2 + length + (length % 2);
  }
  return { basedOn: bytes.readUInt16LE(2) >> 4, properties: new Map(sets.flatMap((set) => [...propertiesIn(set)])) };
}

/** Gives the properties of a style, after those of the styles that it is based on. */
export function stylesOf(streams: Streams): (number: number) => Properties[] {
  const sheet = listAt(streams, FC_STSHF);
  const styles: Style[] = [];
  for (let at = 2 + sheet.readUInt16LE(0); at + 2 <= sheet.length; at += 2 + sheet.readUInt16LE(at)) {
    styles.push(styleIn(sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at)), sheet.readUInt16LE(4)));
  }
  return (number) => {
    const lineage: Style[] = [];
    for (let style = styles[number]; style && !lineage.includes(style); style = styles[style.basedOn]) {
      lineage.unshift(style);
    }
    return lineage.map(({ properties }) => properties);
  };
}
