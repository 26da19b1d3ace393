/** XML that is not well formed, as some resume builders write. */
import { UserError } from '../../../../common/errors.ts';
import { damaged } from '../failures.ts';
import { assemble } from '../layout/assemble.ts';
import type { OfficeFile } from '../office-file.ts';
import type { Extraction } from '../reader.ts';

/** The text, and the styles that can hide it. */
const ESSENTIAL_PART = /^word\/(?:document\d*|styles)\.xml$/i;
/** Marked as hidden, nearly white, or under four points. */
const MAY_HIDE = /<w:vanish\b|<w:color [^>]*"(?:[ef][\da-f]){3}"|<w:sz w:val="[0-7]"/i;
/** Word's own table styles have white heads, whether or not they are used. */
const TABLE_STYLE = /<w:style [^>]*w:type="table".*?<\/w:style>/gs;

/** Reads as if a faulty header, or any other part that is not essential, were not there. */
export function withoutFaultyParts(file: OfficeFile): OfficeFile {
  return {
    ...file,
    xml: (name) =>
      file.xml(name).catch((error: unknown) => {
        if (error instanceof UserError || ESSENTIAL_PART.test(name)) throw error;
        return undefined;
      }),
  };
}

/** mammoth forgives a faulty body. It gives hidden runs as text, so it is not trusted with a file that may have any. */
export async function readMalformed(bytes: Buffer, file: OfficeFile): Promise<Extraction> {
  for (const name of file.namesLike(ESSENTIAL_PART)) {
    if (MAY_HIDE.test(String(await file.read(name)).replace(TABLE_STYLE, ''))) throw damaged();
  }
  const [{ default: mammoth }, { readWebPage }] = await Promise.all([import('mammoth'), import('../html.ts')]);
  const withoutPictures = mammoth.images.imgElement(async () => ({ src: '' }));
  const { value: html } = await mammoth.convertToHtml({ buffer: bytes }, { convertImage: withoutPictures });
  const { lines, ...found } = readWebPage(html);
  return { ...assemble(lines), ...found };
}
