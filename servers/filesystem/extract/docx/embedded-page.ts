import { readWebPage, type WebPage } from '../html.ts';

/** `boundary="----=mhtDocumentPart"`, in the head of an MHTML file. Its first part is the page. */
const BOUNDARY = /^MIME-Version:.{0,500}?boundary="([^"]+)"/is;
const BLANK_LINE = /\r?\n\r?\n/;

/** In quoted-printable, `=3D` is one byte, and `=` at the end of a line joins it to the next. */
function unquoted(part: string): string {
  return part
    .replace(/=\r?\n/g, '')
    .replace(/(?:=[0-9A-F]{2})+/g, (bytes) => Buffer.from(bytes.replaceAll('=', ''), 'hex').toString());
}

/** Resume builders often wrap a web page in a Word file, and leave Word to convert it on opening. */
export function readEmbeddedPage(bytes: Buffer): WebPage {
  const source = bytes.toString();
  const boundary = BOUNDARY.exec(source)?.[1];
  if (!boundary) return readWebPage(source);
  const [, part = ''] = source.split(`--${boundary}`, 2);
  return readWebPage(unquoted(part.slice(part.search(BLANK_LINE))));
}
