import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidy } from './tidy.ts';

test.each([
  ['line ends', 'a\r\nb\rc\u2028d\fe', 'a\nb\nc\nd\ne'],
  ['paragraph gaps', '\n\na \n \n\n\n  b\n', 'a\n\nb'],
  ['accents typed apart', 'Zoe\u0308', 'Zoë'],
  ['ligatures and pasted bold letters', 'O\ufb03ce \u{1d411}\u{1d40d}', 'Office RN'],
  ['signs that mean something', 'm² ½ C# ™', 'm² ½ C# ™'],
  ['odd spaces and unprinted marks', '\ufeffward\u00a0 sis\u00adter\u200b\0', 'ward sister'],
  ['a soft hyphen at a line end', 'man\u00ad\nager', 'manager'],
  ['cells', 'Nurse \t\t 2019', 'Nurse\t2019'],
  ['list markers', '\uf0b7\tTriage\n1.\tAudit', '• Triage\n1. Audit'],
  ['a letter-spaced heading', 'W O R K   H I S T O R Y\nS K I L L S:', 'WORK HISTORY\nSKILLS:'],
  ['single letters that are words', 'C R Go\nA B C', 'C R Go\nA B C'],
  ['misread UTF-8', 'JosÃ©Â \nLeeds â€“ York', 'José\nLeeds – York'],
  ['honest circumflexes', 'CHÂTEAU Âme SÃO PAULO', 'CHÂTEAU Âme SÃO PAULO'],
])('%s', (_, text, tidied) => {
  expect(tidy(text)).toBe(tidied);
});

test('the kind of line end never matters, and nothing unprintable is left', () => {
  const lines = fc.array(fc.string({ unit: 'binary' }).map((line) => `${line.replace(/[\r\n]/g, '')}.`));
  fc.assert(
    fc.property(lines, (parts) => {
      expect(tidy(parts.join('\r\n'))).toBe(tidy(parts.join('\n')));
      expect(tidy(parts.join('\n'))).not.toMatch(/(?![\t\n])\p{Cc}| {2}|\n{3}/u);
    }),
    { seed: 1 },
  );
});

test.each([' ', 'A ', '\t ', '\n ', 'Â', '\u0301\u0316'])('a long run of %j is no trouble', (unit) => {
  expect(tidy(`${unit.repeat(300_000)}end`)).toMatch(/end$/);
});
