import { expect, test } from 'vitest';
import { mendAccents } from './accents.ts';

test.each([
  ['Jos´e Mu˜noz Garc´ıa', 'José Muñoz García'],
  ['Universit¨at Z¨urich', 'Universität Zürich'],
  ['Fran¸cois, Gen`eve', 'François, Genève'],
])('%s is %s', (drawn, text) => {
  expect(mendAccents(drawn)).toBe(text);
});

test.each(['Master´s degree', 'O´Neil', 'conseil d´administration', 'the `awk` tool', '˜5 years'])(
  '%s is left alone',
  (text) => {
    expect(mendAccents(text)).toBe(text);
  },
);
