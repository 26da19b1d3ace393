import { expect, it } from 'vitest';
import { keyOf } from './keys.ts';

it.each([
  ['a letter with Caps Lock on', { key: 'J' }, 'j'],
  ['a letter with Shift', { key: 'E', shiftKey: true }, 'shift+e'],
  ['a question mark', { key: '?', shiftKey: true }, '?'],
  ['a digit on a French keyboard', { key: '1', shiftKey: true }, '1'],
  ['Ctrl', { key: 'z', ctrlKey: true }, 'mod+z'],
  ['Command', { key: 'z', metaKey: true }, 'mod+z'],
  ['the browser’s Alt+Left', { key: 'ArrowLeft', altKey: true }, 'alt+arrowleft'],
])('names %s', (_, press, name) => {
  expect(keyOf(press)).toBe(name);
});
