import { rowText } from '../table.ts';
import type { Look, Sieve } from '../visibility.ts';
import { allNamed, childOf, elementsIn, textIn, type XmlElement } from '../xml.ts';
import { isOn, type Styles } from './styles.ts';

const CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** The dashes of the Symbol font. Any other inserted symbol is an ornament between words. */
const SYMBOL_DASH = /^F0(?:2D|BE)$/i;

/** Formatting, tracked deletions, the codes of fields, and the second copy of a text box that is kept for old programs. */
const UNREAD = /Pr$|^(?:del|moveFrom|instrText|Fallback)$/;

/** In twentieths of a point. Less space than this before a paragraph is not seen as a gap. */
const GAP_BEFORE = 120;

/** The text of one part of a Word file: its body, a header, a footer or its notes. */
export function storyText(story: XmlElement, page: Look, styles: Styles, sieve: Sieve): string {
  /** Text boxes wait for the end of the paragraph that they are anchored in, so as not to split it. */
  const boxes: string[] = [];

  function contentOf(element: XmlElement, outer: Look): string {
    const look = styles.lookWith(childOf(element, `${element.name}Pr`), outer);
    return elementsIn(element)
      .map((child) => textOf(child, look))
      .join('');
  }

  function paragraphText(paragraph: XmlElement, look: Look): string {
    const property = (name: string): XmlElement | undefined => styles.propertyOf(childOf(paragraph, 'pPr'), name);
    const waiting = boxes.length;
    const text = contentOf(paragraph, look);
    const isListed = isOn(childOf(property('numPr'), 'numId')) && !property('outlineLvl') && text.trim() !== '';
    const hasGap = !isListed && Number(property('spacing')?.attributes.before) >= GAP_BEFORE;
    return `${hasGap ? '\n' : ''}${isListed ? '• ' : ''}${text}${sieve.sift('\n', look)}${boxes.splice(waiting).join('')}`;
  }

  function textOf(element: XmlElement, look: Look): string {
    switch (element.name) {
      case 't':
        return sieve.sift(textIn(element), look);
      case 'sym':
        return sieve.sift(SYMBOL_DASH.test(element.attributes.char ?? '') ? '–' : ' • ', look);
      case 'p':
        return paragraphText(element, look);
      case 'tr':
        return childOf(element, 'trPr', 'del')
          ? ''
          : rowText(allNamed(element, 'tc').map((cell) => contentOf(cell, look)));
      case 'txbxContent':
        boxes.push(`\n${contentOf(element, { background: null })}\n`);
        return '';
      default: {
        const character = CHARACTERS.get(element.name);
        if (character) return sieve.sift(character, look);
        return UNREAD.test(element.name) ? '' : contentOf(element, look);
      }
    }
  }

  return contentOf(story, page);
}
