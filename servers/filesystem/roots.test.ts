import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test-scenarios/support/scratch.ts';
import { currentRoots } from './roots.ts';

test.each([
  [['/a/My CVs'], ['my-cvs']],
  [['/a/Résumés (old)'], ['resumes-old']],
  [['/a/2026'], ['root-2026']],
  [['/a/简历'], ['root']],
  [['/a/cvs', '/a/cvs/'], ['cvs']],
  [
    ['/a/cvs', '/b/CVs', '/c/cvs-2'],
    ['cvs', 'cvs-2', 'cvs-2-2'],
  ],
])('the folders %j get the aliases %j', (roots, aliases) => {
  expect(currentRoots({ roots, writable: [] }).map((root) => root.alias)).toEqual(aliases);
});

test('a broken roots file is named in the failure', () => {
  const rootsFile = join(scratchFolder({ 'settings.json': '{"folders": ' }), 'settings.json');
  expect(() => currentRoots({ roots: [], writable: [], rootsFile })).toThrow(rootsFile);
});
