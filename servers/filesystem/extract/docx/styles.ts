import { colourFrom, type RunFormat } from '../visibility.ts';
import { allNamed, childOf, elementsIn, type XmlElement } from '../xml.ts';

export interface Styles {
  /** The look inside a paragraph, run, table or cell that has these properties. */
  lookWith(properties: XmlElement | undefined, outer: RunFormat): RunFormat;
  /** The look that a paragraph starts from: that of the default style, unless it names another. */
  ordinaryLook(paragraph: XmlElement, outer: RunFormat): RunFormat;
  /** A paragraph's own properties, then those of its style, and of the styles that that is based on. */
  layersOf(properties: XmlElement | undefined): XmlElement[];
}

const STYLE_REFERENCES = ['pStyle', 'rStyle', 'tblStyle'];
const OFF = ['0', 'false', 'off', 'none'];

export function isOn(toggle: XmlElement | undefined): boolean {
  return toggle !== undefined && !OFF.includes(toggle.attributes.val ?? '');
}

function applied(look: RunFormat, property: XmlElement): RunFormat {
  const { val = '', fill } = property.attributes;
  switch (property.name) {
    case 'vanish':
      return { ...look, vanished: isOn(property) };
    case 'b':
      return { ...look, isBold: isOn(property) };
    case 'caps':
      return { ...look, isInCapitals: isOn(property) };
    case 'color':
      return { ...look, colour: colourFrom(val) };
    case 'sz':
      return { ...look, size: Number(val) / 2 || undefined };
    case 'highlight':
      return isOn(property) && val !== 'white' ? { ...look, background: null } : look;
    case 'shd':
      // Any other value is a pattern, which mixes two colours.
      return { ...look, background: ['clear', 'nil', ''].includes(val) ? (colourFrom(fill) ?? look.background) : null };
    default:
      return look;
  }
}

export function stylesOf(part: XmlElement | undefined): Styles {
  const byId = new Map(allNamed(part, 'style').map((style) => [style.attributes.styleId, style]));
  const ordinary = [...byId.values()].find(({ attributes }) => attributes.type === 'paragraph' && attributes.default);
  const sizeIn = (parent: XmlElement | undefined): number | undefined =>
    Number(childOf(parent, 'rPr', 'sz')?.attributes.val) / 2 || undefined;
  const defaultSize = sizeIn(allNamed(part, 'rPrDefault')[0]);

  /** The style that some properties name, then the one that it is based on, and so on. */
  function lineageOf(properties: XmlElement | undefined): XmlElement[] {
    const reference = elementsIn(properties).find(({ name }) => STYLE_REFERENCES.includes(name));
    const lineage: XmlElement[] = [];
    let style = reference && byId.get(reference.attributes.val);
    while (style && !lineage.includes(style)) {
      lineage.push(style);
      style = byId.get(childOf(style, 'basedOn')?.attributes.val ?? '');
    }
    return lineage;
  }

  return {
    lookWith(properties, outer) {
      if (!properties) return outer;
      const lineage = lineageOf(properties).reverse();
      // A table's style shades some rows and not others.
      const isShadedTable = properties.name === 'tblPr' && lineage.some((style) => allNamed(style, 'shd').length > 0);
      const inherited = lineage.flatMap((style) => [
        ...elementsIn(childOf(style, 'pPr')),
        ...elementsIn(childOf(style, 'rPr')),
      ]);
      return [...inherited, ...elementsIn(properties)].reduce(
        applied,
        isShadedTable ? { ...outer, background: null } : outer,
      );
    },
    ordinaryLook(paragraph, outer) {
      const ownSize = childOf(paragraph, 'pPr', 'pStyle') ? undefined : sizeIn(ordinary);
      return { ...outer, size: ownSize ?? outer.size ?? defaultSize };
    },
    layersOf: (properties) =>
      properties ? [properties, ...lineageOf(properties).flatMap((style) => childOf(style, 'pPr') ?? [])] : [],
  };
}
