import { expect, it } from 'vitest';
import { AS_RANKED, arrange } from './arrangement.ts';

const row = (id, name, years, verdict, ...statuses) => ({
  rank: Number(id.slice(2)),
  id,
  name,
  years,
  verdict,
  statuses,
  title: 'Nurse',
  file: `/cvs/${id}.pdf`,
});
const table = {
  facets: [],
  criteria: [
    { id: 'c1', priority: 'must' },
    { id: 'c2', priority: 'nice' },
  ],
  rows: [
    row('C-1', 'Zoë Marsh', 4, 'go', 'partial', 'met'),
    row('C-2', 'Émile Roy', null, 'maybe', 'met', 'not_stated'),
    row('C-3', 'Ada Quill', 12, 'no_go', 'met', 'met'),
  ],
};
const standings = { 'C-1': { decision: 'maybe' }, 'C-2': { finished: true } };
const standingOf = (id) => standings[id] ?? {};

it.each([
  ['everybody by rank', {}, 'C-1 C-2 C-3'],
  ['a name typed without its accent', { search: ' ZOE  nurse' }, 'C-1'],
  ['nobody for a folder’s name', { search: 'cvs' }, ''],
  ['the undecided', { decision: 'undecided' }, 'C-3'],
  ['the maybes', { decision: 'maybe' }, 'C-1'],
  ['one verdict', { verdict: 'no_go' }, 'C-3'],
  ['those who meet two criteria', { meets: ['c1', 'c2'] }, 'C-3'],
  ['by name', { sort: 'name' }, 'C-3 C-2 C-1'],
  ['by years, with the unknown last', { sort: 'years' }, 'C-3 C-1 C-2'],
  ['by must-haves, with ties in rank order', { sort: 'musts' }, 'C-2 C-3 C-1'],
  ['from the bottom', { reversed: true }, 'C-3 C-2 C-1'],
])('shows %s', (_, wanted, ids) => {
  expect(arrange(table, standingOf, { ...AS_RANKED, ...wanted }).join(' ')).toBe(ids);
});
