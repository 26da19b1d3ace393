import { expect, test } from 'vitest';
import { limitsFrom } from './limits.ts';

test.each([
  [' 7 ', 7],
  ['', 50],
  [undefined, 50],
])('a limit set to %j is %i', (value, limit) => {
  expect(limitsFrom({ MCP_BATCH_MAX_FILES: value }).batchFiles).toBe(limit);
});

test.each(['0', '-1', '2.5', '25MB'])('a limit set to %j is refused by name', (value) => {
  expect(() => limitsFrom({ MCP_MAX_FILE_SIZE_BYTES: value })).toThrow('MCP_MAX_FILE_SIZE_BYTES');
});
