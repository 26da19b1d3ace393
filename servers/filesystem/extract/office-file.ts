import { entriesIn, measureWithin, type ZipEntry } from '../zip.ts';
import { assemble } from './layout/assemble.ts';
import { plainLines } from './layout/plain.ts';
import { readPictures } from './picture.ts';
import type { Extraction, ReadOptions } from './reader.ts';
import { parseXml, type XmlElement } from './xml.ts';

/** The ZIP file that a Word or OpenDocument file is. */
export interface OfficeFile {
  /** In natural order: `header2.xml` comes before `header10.xml`. */
  namesLike(pattern: RegExp): string[];
  read(name: string): Promise<Buffer | undefined>;
  xml(name: string): Promise<XmlElement | undefined>;
  /** The reading as it is or, if the document is only a scan pasted in, with the text of its pictures. */
  orItsPictures(reading: Extraction): Promise<Extraction>;
}

const PICTURE = /^(?:word\/media|media|Pictures)\/.*\.(?:png|jpe?g)$/i;
const SMALLEST_PAGE_BYTES = 5_000;
const MOST_CAPTION_CHARACTERS = 60;

export async function openOfficeFile(bytes: Buffer, options: ReadOptions): Promise<OfficeFile> {
  const { limits } = options;
  await measureWithin(bytes, { entries: limits.documentEntries, bytes: limits.documentUnpackedBytes });
  const entries = new Map<string, ZipEntry>();
  for await (const entry of entriesIn(bytes)) entries.set(entry.name, entry);

  function namesLike(pattern: RegExp): string[] {
    return [...entries.keys()]
      .filter((name) => pattern.test(name))
      .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  }
  const read = async (name: string): Promise<Buffer | undefined> => entries.get(name)?.read();
  return {
    namesLike,
    read,
    async xml(name) {
      const source = await read(name);
      return source && parseXml(source.toString());
    },
    async orItsPictures(reading) {
      const pictures = namesLike(PICTURE)
        .flatMap((name) => entries.get(name) ?? [])
        .filter(({ size }) => size >= SMALLEST_PAGE_BYTES);
      if (pictures.length === 0 || reading.text.trim().length > MOST_CAPTION_CHARACTERS) return reading;
      const scan = await readPictures(await Promise.all(pictures.map((entry) => entry.read())), options);
      return { ...reading, ...scan, ...assemble(plainLines(`${reading.text}\n${scan.text}`)) };
    },
  };
}
