import { expect, test } from 'vitest';
import { nameOf } from '../../../common/identity/names.ts';
import { Directory } from './directory.ts';

function findAmong(listed: [number, string][], name: string) {
  const directory = new Directory();
  const contacts = ['agency@example.com'];
  for (const [id, each] of listed)
    directory.add(contacts, { personId: id, ownerId: id, name: nameOf(each), corrected: false });
  return directory.find(contacts, nameOf(name))?.personId ?? null;
}

test('an initial that fits two people at one address is given to neither', () => {
  expect(findAmong([[1, 'John Smith']], 'J. Smith')).toBe(1);
  expect(
    findAmong(
      [
        [1, 'John Smith'],
        [2, 'Jane Smith'],
      ],
      'J. Smith',
    ),
  ).toBeNull();
});

test('an initial does not join two different people', () => {
  expect(
    findAmong(
      [
        [1, 'John Smith'],
        [1, 'J. Smith'],
      ],
      'Jane Smith',
    ),
  ).toBeNull();
});
