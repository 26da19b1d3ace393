/** XML that is not well formed, as some resume builders write. It gives the same tree, so hidden text is told apart as ever. */
import { UserError } from '../../../../common/errors.ts';
import { damaged } from '../failures.ts';
import type { OfficeFile } from '../office-file.ts';
import { localName, MAX_DEPTH, mended, type XmlElement } from '../xml.ts';

/** The text, and the styles that can hide it. A file is read without any other part that is past mending. */
const ESSENTIAL_PART = /^word\/(?:document\d*|styles)\.xml$/i;

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

function childrenOf(parent: Node, depth: number): XmlElement['children'] {
  if (depth > MAX_DEPTH) throw damaged();
  return Array.from(parent.childNodes).flatMap((node): XmlElement['children'] => {
    if (node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE) return [node.nodeValue ?? ''];
    if (!isElement(node)) return [];
    const attributes = Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [localName(name), value]));
    return [{ name: localName(node.tagName), attributes, children: childrenOf(node, depth + 1) }];
  });
}

/** xmldom passes over a stray closing tag or a misplaced declaration. Where it complains, it has guessed, and is not believed. */
async function parseLoosely(source: string): Promise<XmlElement | undefined> {
  const { DOMParser } = await import('@xmldom/xmldom');
  let isSound = true;
  const errorHandler = (): void => {
    isSound = false;
  };
  const document = new DOMParser({ errorHandler }).parseFromString(mended(source));
  return isSound && document.documentElement
    ? { name: '', attributes: {}, children: childrenOf(document, 0) }
    : undefined;
}

export function forgiving(file: OfficeFile): OfficeFile {
  return {
    ...file,
    xml: (name) =>
      file.xml(name).catch(async (error: unknown) => {
        if (error instanceof UserError) throw error;
        const root = await parseLoosely(String(await file.read(name)));
        if (!root && ESSENTIAL_PART.test(name)) throw damaged();
        return root;
      }),
  };
}
