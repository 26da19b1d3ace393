import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { isInside } from './containment.ts';

test.each([
  ['/cvs', '/cvs', true],
  ['/cvs', '/cvs/', true],
  ['/cvs/', '/cvs/a.pdf', true],
  ['/cvs', '/cvs/2026/march/a.pdf', true],
  ['/cvs', '/cvs//a.pdf', true],
  ['/cvs', '/cvs/./a.pdf', true],
  ['/cvs', '/cvs/old/../a.pdf', true],
  ['/cvs', '/cvs/..a.pdf', true],
  ['/cvs', '/cvs/.../a.pdf', true],
  ['/cvs', '/cvs/..\\a.pdf', true],
  ['/cvs', '/cvs/%2e%2e/a.pdf', true],
  ['/My CVs', '/My CVs/Zoë.pdf', true],
  ['/', '/etc/passwd', true],
  ['/cvs', '/', false],
  ['/cvs', '/cvs/..', false],
  ['/cvs', '/cvs/../a.pdf', false],
  ['/cvs', '/cvs/old/../../a.pdf', false],
  ['/cvs', '/cvs-old/a.pdf', false],
  ['/cvs', '/cvs /a.pdf', false],
  ['/cvs', '/cv', false],
  ['/cvs', '/CVS/a.pdf', false],
  ['/cvs', '/home/cvs/a.pdf', false],
  ['/cvs/2026', '/cvs/a.pdf', false],
  ['/caf\u00e9', '/cafe\u0301/a.pdf', false],
  ['/cvs', 'a.pdf', false],
  ['/cvs', '', false],
  ['', '/cvs', false],
])('on Linux and macOS, %j holds %j: %s', (folder, path, inside) => {
  expect(isInside(folder, path, posix)).toBe(inside);
});

test.each([
  ['C:\\cvs', 'C:\\cvs', true],
  ['C:\\cvs\\', 'C:\\cvs\\a.pdf', true],
  ['C:\\cvs', 'c:\\CVS\\a.pdf', true],
  ['C:\\cvs', 'C:/cvs/2026/a.pdf', true],
  ['C:\\', 'C:\\cvs\\a.pdf', true],
  ['\\\\office\\hr\\cvs', '\\\\OFFICE\\hr\\cvs\\a.pdf', true],
  ['\\\\office\\hr', '\\\\office\\hr\\a.pdf', true],
  ['C:\\cvs', 'D:\\cvs\\a.pdf', false],
  ['C:\\', 'D:\\', false],
  ['C:\\cvs', 'C:\\', false],
  ['C:\\cvs', 'C:\\cvs-old\\a.pdf', false],
  ['C:\\cvs', 'C:\\cvs\\..\\a.pdf', false],
  ['C:\\cvs', 'C:\\cvs/../a.pdf', false],
  ['C:\\cvs', 'C:cvs\\a.pdf', false],
  ['C:\\cvs', 'cvs\\a.pdf', false],
  ['C:\\cvs', '\\\\office\\cvs\\a.pdf', false],
  ['C:\\cvs', '\\\\.\\pipe\\cvs', false],
  ['C:\\cvs', '\\\\?\\D:\\cvs\\a.pdf', false],
  ['\\\\office\\hr', '\\\\office\\hr-old\\a.pdf', false],
  ['\\\\office\\hr', '\\\\other\\hr\\a.pdf', false],
  ['\\\\office\\hr\\cvs', 'C:\\hr\\cvs\\a.pdf', false],
])('on Windows, %j holds %j: %s', (folder, path, inside) => {
  expect(isInside(folder, path, win32)).toBe(inside);
});
