import { allNamed, childOf, elementsIn, type XmlElement } from '../xml.ts';

export interface ListItem {
  /** `•`, `2.` or `(b)`; empty in a list that shows none. */
  marker: string;
  /** The paragraph properties that its level gives it. */
  properties: XmlElement | undefined;
}

/** Counts a paragraph into the list that its `numPr` names. */
export type Numbering = (reference: XmlElement | undefined) => ListItem;

const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

function numeralOf(count: number, format: string): string {
  const letter = String.fromCharCode(97 + ((count + 25) % 26));
  const roman = 'x'.repeat(Math.min(9, Math.floor(count / 10))) + ROMAN_UNITS[count % 10];
  const numeral = format.endsWith('Letter') ? letter : format.endsWith('Roman') ? roman : String(count);
  return format.startsWith('upper') ? numeral.toUpperCase() : numeral;
}

function settingOf(parent: XmlElement | undefined, name: string): string | undefined {
  return childOf(parent, name)?.attributes.val;
}

export function numberingOf(part: XmlElement | undefined): Numbering {
  const kinds = new Map(allNamed(part, 'abstractNum').map((kind) => [kind.attributes.abstractNumId, kind]));
  const lists = new Map(
    allNamed(part, 'num').map((list) => [list.attributes.numId, kinds.get(settingOf(list, 'abstractNumId'))]),
  );
  const counts = new Map<string | undefined, number[]>();

  return (reference) => {
    const [id, depth] = [settingOf(reference, 'numId'), Math.min(8, Number(settingOf(reference, 'ilvl')) >>> 0)];
    const level = elementsIn(lists.get(id)).find(({ attributes }) => attributes.ilvl === String(depth));
    const [format, properties] = [settingOf(level, 'numFmt') ?? 'bullet', childOf(level, 'pPr')];
    if (format === 'bullet' || format === 'none') return { marker: format === 'none' ? '' : '•', properties };

    // An item starts the count of every deeper level afresh.
    const counted = counts.get(id)?.slice(0, depth + 1) ?? [];
    counted[depth] = (counted[depth] ?? (Number(settingOf(level, 'start') ?? 1) >>> 0) - 1) + 1;
    counts.set(id, counted);
    const pattern = settingOf(level, 'lvlText') ?? '';
    return { marker: pattern.replace(/%(\d)/g, (_, at) => numeralOf(counted[at - 1] ?? 1, format)), properties };
  };
}
