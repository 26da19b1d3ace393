/** How each character of a Word 97 file looks. Names in capitals are those of the [MS-DOC] specification. */
import { type RunFormat, WHITE } from '../visibility.ts';
import { listAt, type Properties, type Streams, type Stretch, stretchesOf, stylesOf } from './properties.ts';

export interface Run extends Pick<Stretch, 'start' | 'end'> {
  look: RunFormat;
}

/** Undefined where there is no shading, and null for one that cannot be known, such as a pattern of two colours. */
type Background = number | null | undefined;

const CELL_END = 7;
const SPRM = {
  vanish: 0x083c,
  size: 0x4a43,
  paletteColour: 0x2a42,
  colour: 0x6870,
  highlight: 0x2a0c,
  characterStyle: 0x4a30,
  inTable: 0x2416,
  endsRow: 0x2417,
  tableDepth: 0x6649,
  cells: 0xd608,
  storedElsewhere: 0x6646,
};
/** Of characters and of paragraphs, each as Word 97 wrote it and as later versions do. */
const PALETTE_SHADINGS = [0x4866, 0x442d];
const SHADINGS = [0xca71, 0xc64d];
/** The same for each cell of a row. */
const PALETTE_ROW_SHADING = 0xd609;
const ROW_SHADINGS = [0xd612, 0xd670];
const SHADING_BYTES = 10;
const NO_SHADING = 0xffff;

/** The first is the automatic colour. */
const PALETTE = [
  undefined,
  0,
  0xff,
  0xffff,
  0xff00,
  0xff00ff,
  0xff0000,
  0xffff00,
  WHITE,
  0x80,
  0x8080,
  0x8000,
  0x800080,
  0x800000,
  0x808000,
  0x808080,
  0xc0c0c0,
];

/** The lists of shapes in the body and in headers, and the drawings themselves. */
const FC_PLC_SPA = [0x1da, 0x1e2];
const FC_DGG_INFO = 0x22a;
const SHAPE_BYTES = 26;
const BELOW_TEXT = 0x4000;
/** The end of the header of a shape's record, and its flag for being the page's background. */
const SHAPE_RECORD = Buffer.from('0af008000000', 'hex');
const IS_BACKGROUND = 0x400;
const FILL_COLOUR = 0x181;

function colourAt(bytes: Buffer, at: number): number | undefined {
  return bytes[at + 3] === 0 ? bytes.readUIntBE(at, 3) : undefined;
}

function shadingAt(bytes: Buffer, at: number): Background {
  const pattern = at + SHADING_BYTES > bytes.length ? NO_SHADING : bytes.readUInt16LE(at + 8);
  if (pattern === NO_SHADING) return undefined;
  return pattern === 0 ? colourAt(bytes, at + 4) : null;
}

function paletteShadingAt(bytes: Buffer, at: number): Background {
  const shading = at + 2 > bytes.length ? NO_SHADING : bytes.readUInt16LE(at);
  if (shading === NO_SHADING) return undefined;
  return shading >> 10 === 0 ? PALETTE[shading >> 5] : null;
}

function applied(look: RunFormat, [code, value]: [number, Buffer]): RunFormat {
  const on = (background: Background): RunFormat => (background === undefined ? look : { ...look, background });
  if (SHADINGS.includes(code)) return on(shadingAt(value, 1));
  if (PALETTE_SHADINGS.includes(code)) return on(paletteShadingAt(value, 0));
  switch (code) {
    case SPRM.vanish: {
      // 0x80 is the style's setting, and 0x81 its opposite.
      const setting = value.readUInt8();
      return { ...look, vanished: (setting % 2 === 1) !== (setting >= 0x80 && look.vanished === true) };
    }
    case SPRM.size:
      return { ...look, size: value.readUInt16LE() / 2 };
    case SPRM.paletteColour:
      return { ...look, colour: PALETTE[value.readUInt8()] };
    case SPRM.colour:
      return { ...look, colour: colourAt(value, 0) };
    case SPRM.highlight:
      return on(PALETTE[value.readUInt8()]);
    default:
      return look;
  }
}

/** The shading of each cell, from the mark that ends their row. Null if it is kept where it is not read. */
function shadingsOfRow(properties: Properties): Background[] | null {
  const count = properties.get(SPRM.cells)?.[2];
  if (count === undefined) return null;
  const full = ROW_SHADINGS.map((code) => properties.get(code)).find((found) => found);
  const fromPalette = properties.get(PALETTE_ROW_SHADING) ?? Buffer.alloc(0);
  return Array.from({ length: count }, (_, cell) =>
    full ? shadingAt(full, 1 + cell * SHADING_BYTES) : paletteShadingAt(fromPalette, 1 + cell * 2),
  );
}

function hasShapeBehindText(list: Buffer): boolean {
  const count = (list.length - 4) / (4 + SHAPE_BYTES);
  const flags = Array.from({ length: count }, (_, at) => list.readUInt16LE(4 * (count + 1) + at * SHAPE_BYTES + 20));
  return flags.some((flag) => flag & BELOW_TEXT);
}

/** The colour of the paper, or null if a shape or picture may lie behind the text. */
function paperOf(streams: Streams): number | null {
  if (FC_PLC_SPA.some((field) => hasShapeBehindText(listAt(streams, field)))) return null;
  const drawings = listAt(streams, FC_DGG_INFO);
  for (let at = drawings.indexOf(SHAPE_RECORD); at >= 0; at = drawings.indexOf(SHAPE_RECORD, at + 1)) {
    if (at + 22 > drawings.length || !(drawings.readUInt32LE(at + 10) & IS_BACKGROUND)) continue;
    // The next record holds its properties, six bytes each.
    const properties = drawings.subarray(at + 22, at + 22 + 6 * (drawings.readUInt16LE(at + 14) >> 4));
    for (let place = 0; place + 6 <= properties.length; place += 6) {
      if (properties.readUInt16LE(place) === FILL_COLOUR) return colourAt(properties, place + 2) ?? null;
    }
  }
  return WHITE;
}

function lookWith(layers: Properties[], outer: RunFormat): RunFormat {
  return layers.flatMap((properties) => [...properties]).reduce(applied, outer);
}

function paragraphsOf(streams: Streams, styleOf: (number: number) => Properties[]): Run[] {
  const { main } = streams;
  const paper = paperOf(streams);
  const paragraphs: Run[] = [];
  let row: Background[] | null = null;
  let shading: Background;
  // Backwards, since a row's formatting comes after its cells.
  for (const { start, end, style, properties } of stretchesOf('paragraphs', streams).toReversed()) {
    const endsCell = main[end - 1] === CELL_END || (main[end - 1] === 0 && main[end - 2] === CELL_END);
    if (properties.has(SPRM.endsRow) || properties.has(SPRM.storedElsewhere)) row = shadingsOfRow(properties);
    else if (endsCell) shading = row ? row.pop() : null;
    const isNested = (properties.get(SPRM.tableDepth)?.readInt32LE() ?? 0) > 1;
    const inCell = isNested ? null : shading;
    const background = properties.has(SPRM.inTable) && inCell !== undefined ? inCell : paper;
    paragraphs.push({ start, end, look: lookWith([...styleOf(style), properties], { background }) });
  }
  return paragraphs.reverse();
}

/** In the order of the main stream. None goes past the end of a paragraph. */
export function runsIn(streams: Streams): Run[] {
  const styleOf = stylesOf(streams);
  const paragraphs = paragraphsOf(streams, styleOf);
  let first = 0;
  return stretchesOf('characters', streams).flatMap(({ start, end, properties }) => {
    const layers = [...styleOf(properties.get(SPRM.characterStyle)?.readUInt16LE() ?? -1), properties];
    while ((paragraphs[first]?.end ?? Infinity) <= start) first++;
    let last = first;
    while ((paragraphs[last]?.end ?? Infinity) < end) last++;
    return paragraphs.slice(first, last + 1).map((paragraph) => ({
      start: Math.max(start, paragraph.start),
      end: Math.min(end, paragraph.end),
      look: lookWith(layers, paragraph.look),
    }));
  });
}
