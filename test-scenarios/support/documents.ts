import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import PDFDocument from 'pdfkit';
import { packagePath } from '../../common/package.ts';

export function fixture(name: string) {
  return readFileSync(packagePath('test-scenarios', 'fixtures', name));
}

export function pdfOf(draw: (pdf: PDFKit.PDFDocument) => void, options: PDFKit.PDFDocumentOptions = {}) {
  const pdf = new PDFDocument(options).fontSize(10);
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

/** A small PDF that takes many minutes to draw, and whose white word makes the reader draw it. */
export function endlessPdf() {
  return pdfOf((pdf) => {
    pdf.fillColor('white').text('Kubernetes').fillColor('black', 0.5);
    pdf.addContent('0 0 m 612 9 l 600 792 l 9 780 l f\n'.repeat(100_000));
  });
}

export function zipOf(entries: Record<string, string | Uint8Array>) {
  const files = Object.entries(entries).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

export function docxOf(body: string, parts: Record<string, string | Uint8Array> = {}) {
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  return zipOf({ 'word/document.xml': `<w:document ${namespace}><w:body>${body}</w:body></w:document>`, ...parts });
}
