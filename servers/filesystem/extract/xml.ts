import { SaxesParser } from 'saxes';

/** Names are without their prefix, since a program may choose any: `w:p` is `p`. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
}

/** Real documents nest a few dozen deep, and walking far deeper would overflow the stack. */
const MAX_DEPTH = 500;

/** Resume builders paste `R&D`, and whatever else was typed, into their XML as it is. */
const BARE_AMPERSAND = /&(?!#?\w{1,10};)/g;
const FORBIDDEN_CONTROL = /[^\t\n\r -\uffff]/g;

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Mends those two, and throws on anything else that is not well formed. No entity of the document's own is ever expanded. */
export function parseXml(source: string): XmlElement {
  const root: XmlElement = { name: '', attributes: {}, children: [] };
  const open = [root];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    const element: XmlElement = { name: localName(tag.name), attributes: {}, children: [] };
    for (const name in tag.attributes) element.attributes[localName(name)] = tag.attributes[name];
    open.at(-1)?.children.push(element);
    if (open.push(element) > MAX_DEPTH) throw new Error('The XML nests too deeply.');
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', (text) => open.at(-1)?.children.push(text));
  parser.on('cdata', (text) => open.at(-1)?.children.push(text));
  parser.write(source.replace(BARE_AMPERSAND, '&amp;').replace(FORBIDDEN_CONTROL, ' ')).close();
  return root;
}

export function elementsIn(parent: XmlElement | undefined): XmlElement[] {
  return parent?.children.filter((child) => typeof child !== 'string') ?? [];
}

/** The first element at a path of names below `parent`. */
export function childOf(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => elementsIn(element).find((child) => child.name === name), parent);
}

/** The outermost elements of a name anywhere below `parent`, in order. */
export function allNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  return elementsIn(parent).flatMap((child) => (child.name === name ? child : allNamed(child, name)));
}

export function textIn(element: XmlElement | undefined): string {
  return element?.children.map((child) => (typeof child === 'string' ? child : textIn(child))).join('') ?? '';
}
