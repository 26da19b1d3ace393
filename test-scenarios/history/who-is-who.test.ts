import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../common/identity/fingerprint.ts';
import { IN_NO_MONTH } from '../../common/identity/versions.ts';
import { packagePath } from '../../common/package.ts';
import { createDice } from '../bench/dice.ts';
import { scratchFolder } from '../support/scratch.ts';
import { RUN, recruiter, recruiterWithClock, resume, verdict } from './recruiter.ts';

const OFFICE = { phones: ['020 7946 0333'] };

function career(title: string) {
  return { fingerprint: fingerprintOf(title, [{ title, employer: `${title} Ltd`, start: '2019-03' }]) };
}

/** Two resumes of one name and phone, of which the second was ranked. */
async function joined() {
  const server = await recruiterWithClock();
  const [older, newer] = ['2020-01-01', '2026-01-01'].map((dated) => resume('Omar Khan', { ...OFFICE, dated }));
  const [id, same] = await server.register(older, newer);
  expect(same).toBe(id);
  const job_id = await server.post();
  await server.ok('record_screening', { job_id, verdicts: [verdict(id, 1, { document_hash: newer.hash })], run: RUN });
  const doubts = async () => (await server.ok('list_doubtful_joins')).joins;
  return { ...server, older, newer, id, job_id, doubts };
}

test('who is who does not depend on the order or the batches in which resumes come', async () => {
  const { ok, register } = await recruiterWithClock();
  const dice = createDice('who is who');
  for (let pile = 0; pile < 25; pile++) {
    const drawn = Array.from({ length: 9 }, () => ({
      name: dice.pick(['Ana Ruiz', 'Ana Ruiz', 'Ruiz Ana', 'Ana Maria Ruiz', 'Tom Okafor', null]),
      mailboxes: [dice.pick(['ana', 'r77', 'cvs', 'x']), dice.pick(['ana', 'y', 'z'])].slice(dice.pick([0, 1, 1])),
      title: dice.pick(['Nurse', 'Nurse', 'Nurse', 'Cook', 'Clerk']),
      place: dice.between(0, 1000),
    }));
    async function peopleAfter(way: string, batchesOf) {
      const documents = drawn.map(({ name, mailboxes, title }, at) => {
        const emails = mailboxes.map((mailbox) => `${mailbox}@${way}${pile}.example.com`);
        return resume(name, { hash: `${way}${pile} ${at}`, file: `${way}${pile} ${at}`, emails, ...career(title) });
      });
      for (const batch of batchesOf(documents)) await register(...batch);
      const owners = new Map((await ok('list_documents')).documents.map((each) => [each.hash, each.candidate_id]));
      return documents.map(({ hash }) => documents.findIndex((other) => owners.get(other.hash) === owners.get(hash)));
    }
    const order = [...drawn.keys()].sort((a, b) => drawn[a].place - drawn[b].place);
    const oneByOne = await peopleAfter('singly', (all) => order.map((at) => [all[at]]));
    expect(oneByOne).toEqual(await peopleAfter('together', (all) => [all]));
  }
});

test('a join is taken back when its contact turns out to be several people’s, and the ranking follows the resume', async () => {
  const { register, history, older, newer, id, doubts } = await joined();
  await register(resume('Tom Okafor', OFFICE));
  const [first, second] = await register(older, newer);
  expect([first, await doubts()]).toEqual([id, []]);
  expect([await history(first), await history(second)]).toMatchObject([
    { screenings: [], applications: [] },
    { screenings: [{ rank: 1 }], applications: [{ score: 80 }] },
  ]);
});

test('a resume that shows two people to be one joins them, and both ids still work', async () => {
  const { register, history } = await recruiterWithClock();
  const email = { emails: ['ana@example.com'] };
  const [first, second] = await register(resume('Ana Ruiz', email), resume('Ana Ruiz', OFFICE));
  expect(await register(resume('Ana Ruiz', { ...email, ...OFFICE }))).toEqual([first]);
  expect(await history(second)).toMatchObject({ id: first, documents: { length: 3 } });
});

test('a phone on hundreds of resumes joins none, although one name was read on all', async () => {
  const { ok, register } = await recruiterWithClock();
  for (let batch = 0; batch < 5; batch++)
    await register(...Array.from({ length: 30 }, () => resume('Harlow Finch', OFFICE)));
  expect(new Set((await ok('list_documents')).documents.map((each) => each.candidate_id)).size).toBe(150);
});

test('somebody who was decided on is not parted without the user, who may also say that they are one', async () => {
  const { ok, register, decide, older, newer, id, job_id, doubts } = await joined();
  await decide(job_id, [id], 'advance');
  await register(resume('Tom Okafor', OFFICE));
  expect(await register(older, newer)).toEqual([id, id]);
  expect(await doubts()).toMatchObject([
    { candidate: { id }, groups: [[{ hash: older.hash }], [{ hash: newer.hash }]] },
  ]);
  await ok('confirm_join', { candidate_id: id });
  expect(await doubts()).toEqual([]);
});

test.each([
  ['stay', 'older'],
  ['go_with_it', 'newer'],
])('a resume is somebody else’s, the decisions %s, and that can be undone', async (decisions, keeper) => {
  const made = await joined();
  const { ok, register, decide, progress, history, older, newer, id, job_id } = made;
  await decide(job_id, [id], 'advance');
  const request = { key: 'part', candidate_id: id, hash: newer.hash, decisions };
  const { action_id, new_id } = await ok('part_document', request);
  expect(await ok('part_document', request)).toMatchObject({ action_id, new_id });

  await register(resume('Omar Khan', OFFICE));
  expect(await register(made[keeper], keeper === 'older' ? newer : older)).toEqual([id, new_id]);
  expect(await progress(job_id)).toMatchObject([{ candidate_id: id, decision: 'advance' }]);
  expect((await history((await register(newer))[0])).screenings).toHaveLength(1);
  expect((await ok('suggest_duplicates')).pairs).toEqual([]);

  await ok('add_note', { job_id, candidate_id: new_id, text: 'Rang back' });
  await ok('undo_action', { action_id });
  expect(await register(older, newer)).toEqual([id, id]);
  expect(await progress(job_id)).toMatchObject([{ candidate_id: id, notes: ['Rang back'] }]);
});

test('a parting is refused where it would leave somebody without a resume', async () => {
  const { ok, call, register, id } = await joined();
  const lone = resume('Mei Tan');
  const [mei] = await register(lone);
  const part = (candidate_id) => call('part_document', { candidate_id, hash: lone.hash, decisions: 'stay' });
  await expect(part(mei)).rejects.toThrow('only resume');
  await expect(part(id)).rejects.toThrow('is not');
  await ok('merge_candidates', { keep_id: id, merge_id: mei });
  await expect(part(id)).rejects.toThrow('Undo the merge');
});

test('erasing one of two who were parted spares the other, even after a restore', async () => {
  const { ok, register, older, newer, id } = await joined();
  const { new_id } = await ok('part_document', { candidate_id: id, hash: newer.hash, decisions: 'stay' });
  const backup = await ok('back_up_history');
  await ok('begin_erasure', { candidate_ids: [new_id] });
  await ok('finish_erasure', { candidate_ids: [new_id] });
  expect(await ok('restore_history', backup)).toMatchObject({ erasures: 1 });
  expect(await register(older, newer)).toEqual([id, null]);
});

/** Erases somebody, restores the backup, and finishes what the restore began. */
async function eraseAndRestore({ ok }, id, backup) {
  await ok('begin_erasure', { candidate_ids: [id] });
  await ok('finish_erasure', { candidate_ids: [id] });
  expect(await ok('restore_history', backup)).toMatchObject({ erasures: 1 });
  const { erasures } = await ok('list_erasures');
  await ok('finish_erasure', { candidate_ids: erasures.map(({ candidate_id }) => candidate_id) });
}

test.each([
  ['stay', ['Rang back']],
  ['go_with_it', []],
])(
  'a backup from before a parting loses only the one who was erased, when the decisions %s',
  async (decisions, notes) => {
    const made = await joined();
    const { ok, register, history, older, newer, id, job_id } = made;
    await ok('add_note', { job_id, candidate_id: id, text: 'Rang back' });
    const backup = await ok('back_up_history');
    const { new_id } = await ok('part_document', { candidate_id: id, hash: newer.hash, decisions });
    await eraseAndRestore(made, decisions === 'stay' ? new_id : id, backup);

    const [spared, erased] = await register(older, newer);
    const { documents, screenings, events } = await history(spared);
    expect([erased, documents, screenings]).toMatchObject([null, [{ hash: older.hash }], []]);
    expect(events.flatMap(({ detail }) => detail.text ?? [])).toEqual(notes);
  },
);

test.each([0, 1])('a backup from before a merge was undone loses only the one who was erased: %i', async (erased) => {
  const server = await recruiterWithClock();
  const { ok, register, history, post } = server;
  const resumes = [resume('Mei Tan'), resume('Tom Okafor')];
  const [ids, job_id] = [await register(...resumes), await post()];
  for (const id of ids) await ok('add_note', { job_id, candidate_id: id, text: `Note ${ids.indexOf(id)}` });
  const merge = await ok('merge_candidates', { keep_id: ids[0], merge_id: ids[1] });
  const backup = await ok('back_up_history');
  await ok('undo_action', merge);
  await eraseAndRestore(server, ids[erased], backup);

  expect(await register(...resumes)).toEqual(ids.with(erased, null));
  const { events } = await history(ids[1 - erased]);
  expect(events.map(({ detail }) => detail.text ?? detail.kind)).toEqual([`Note ${1 - erased}`, 'resume_added']);
});

test('erasing somebody turns away nobody else who has their agency’s contacts', async () => {
  const { ok, register } = await recruiterWithClock();
  const onLetterhead = (title) =>
    resume('Harlow Finch', { emails: ['cvs@example.com'], file: title, ...career(title) });
  const candidate_ids = await register(resume('Omar Bilal Khan', OFFICE), onLetterhead('Nurse'));
  await ok('begin_erasure', { candidate_ids });
  await ok('finish_erasure', { candidate_ids });
  expect(await register(resume('Omar Imran Khan', OFFICE), onLetterhead('Cook'))).not.toContain(null);
  expect(await register({ ...onLetterhead('Nurse'), file: 'again' })).toEqual([null]);
});

test('a better reading renames a person, parts nobody, and leaves a correction standing', async () => {
  const { ok, register, history, older, newer, id, doubts } = await joined();
  expect(await register({ ...newer, name: 'Bilal Sethi' }, older)).toEqual([id, id]);
  expect([(await history(id)).name, await doubts()]).toMatchObject(['Bilal Sethi', [{ reason: 'The names differ' }]]);
  await register({ ...older, name: 'Bilal Sethi' });
  expect(await doubts()).toEqual([]);

  await ok('correct_profile', { candidate_id: id, corrections: { name: 'Bilal A. Sethi' } });
  await register({ ...newer, name: 'B Sethi' });
  expect(await history(id)).toMatchObject({ name: 'Bilal A. Sethi', documents: { length: 2 } });
});

test('an erasure in a workspace of version 1 still holds', async () => {
  const workspace = scratchFolder();
  cpSync(packagePath('test-scenarios', 'fixtures', 'workspaces', 'version-1'), workspace, { recursive: true });
  const { register } = await recruiter(workspace);
  const dov = { emails: ['dov@example.com'] };
  expect(await register(resume('Erased, Dov', dov), resume('Tom Okafor', dov))).toEqual([null, expect.any(String)]);
});

test('a row joins by its address or its file, but not a relative, and not again once parted', async () => {
  const { ok, register } = await recruiterWithClock();
  const at = (name, mailbox) => resume(name, { emails: mailbox ? [`${mailbox}@example.com`] : [] });
  const resumes = [at('Katherine Shaw', 'ks'), at('John Lee', 'lees'), at('Omar Khan')];
  const rows = [at('Kate Shaw', 'ks'), at('Jane Lee', 'lees'), at('Omar Khan')];
  const [katherine, john, omar, , jane] = await register(...resumes, ...rows);
  async function ownersOfRows() {
    await ok('join_rows', { rows: rows.map(({ hash }, at) => ({ hash, same_as: at === 2 ? [resumes[2].hash] : [] })) });
    const { documents } = await ok('list_documents');
    return rows.map(({ hash }) => documents.find((each) => each.hash === hash).candidate_id);
  }
  expect(await ownersOfRows()).toEqual([katherine, jane, omar]);
  expect(jane).not.toBe(john);

  const { new_id } = await ok('part_document', { candidate_id: katherine, hash: rows[0].hash, decisions: 'stay' });
  expect(await ownersOfRows()).toEqual([new_id, jane, omar]);

  const inList = (name, mailbox) => ({ ...at(name, mailbox), file: `/list/${name}.txt`, latest_month: IN_NO_MONTH });
  for (const [other, row, people] of [
    [at('Mark Jones', 'family'), inList('Maria Jones', 'family'), 2],
    [at('Robert Hale', 'rh'), inList('Bob Hale', 'rh'), 1],
    [inList('Samantha Cole', 'coles'), inList('Sam Cole', 'coles'), 2],
    [at(null, 'desk'), inList('Ida Voss', 'desk'), 2],
    [at(null, 'amadi'), inList('Rex Amadi', 'amadi'), 1],
  ]) {
    await register(other, row);
    await ok('join_rows', { rows: [{ hash: row.hash, same_as: [] }] });
    const { documents } = await ok('list_documents');
    const both = documents.filter(({ hash }) => hash === other.hash || hash === row.hash);
    expect(new Set(both.map(({ candidate_id }) => candidate_id)).size, row.name).toBe(people);
  }

  const sunny = (name) => inList(name, 'sunny88');
  const candidate_ids = await register({ ...at('Patricia Ruiz', 'sunny88'), ...career('Nurse') });
  await ok('begin_erasure', { candidate_ids });
  await ok('finish_erasure', { candidate_ids });
  const again = ['Patricia Ruiz', 'Patricia Ruiz Soler', 'Trish Ruiz', null, 'Pablo Ruiz'].map(sunny);
  expect(await register(...again)).toEqual([null, null, null, null, expect.any(String)]);
});

test('a misread file takes its contacts with it, and leaves what was decided', async () => {
  const { ok, register, post, rank, decide, history } = await recruiterWithClock();
  const list = resume('First Name', { emails: ['ida@example.com', 'rex@example.com'] });
  const [candidate_id] = await register(list);
  const job = await post();
  await rank(job, [candidate_id]);
  await decide(job, [candidate_id], 'maybe');
  await ok('withdraw_document', { hash: list.hash });
  expect(await ok('get_contact', { candidate_id })).toMatchObject({ emails: [] });
  expect((await history(candidate_id)).events[0].detail).toMatchObject({ kind: 'decision', decision: 'maybe' });
});
