import { expect, test } from 'vitest';
import { withLinks } from './links.ts';

test.each([
  ['Write to me', ['mailto:ann%40example.com?subject=Hello', 'MAILTO:Ann@example.com'], 'Ann@example.com'],
  ['Call me', ['tel:+441134960142'], '+441134960142'],
  ['Portfolio', ['https://example.com/ann'], 'https://example.com/ann'],
])('the target behind %j is added once', (text, targets, added) => {
  expect(withLinks(text, targets)).toBe(`${text}\n\n${added}`);
});

test.each([
  ['ANN@example.com', 'mailto:ann@example.com'],
  ['(0113) 496 0142', 'tel:+441134960142'],
  ['example.com/ann', 'https://www.example.com/ann/?from=cv'],
  ['Skills', '#skills'],
  ['Click', 'javascript:alert(1)'],
  ['Notes', 'file:///C:/notes.doc'],
])('nothing is added to %j for %j', (text, target) => {
  expect(withLinks(text, [target])).toBe(text);
});
