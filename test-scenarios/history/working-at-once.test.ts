import fc from 'fast-check';
import { expect, test } from 'vitest';
import { criterion, recruiterWithClock, resume } from './recruiter.ts';

async function twoMembers() {
  const server = await recruiterWithClock();
  const [ana, ben] = [server.as('Ana'), server.as('Ben')];
  const job_id = await ana.post();
  const [first, second] = await ana.register(resume('Ida Marsh'), resume('Olu Brandt'));
  return { server, ana, ben, job_id, first, second };
}

function fileOf({ hash }, path = `/cvs/${hash}.pdf`, text = 'Charge nurse') {
  const read = { text, layout: '', source: 'file', is_pdf: true, saved_on: null, hidden_text: [] };
  return { hash, path, modified: '2026-01-01T00:00:00.000Z', ...read };
}

const share = async (member, ...files) =>
  (await member.ok('share_files', { folder: '/cvs', sample: false, files })).files;

/** A member's copy of the list of shared files. */
function follower(member) {
  const files = new Map();
  let cursor = '';
  return async () => {
    for (let page = { has_more: true }; page.has_more; cursor = page.cursor) {
      page = await member.ok('list_changes', { cursor });
      if (page.from_start) files.clear();
      for (const change of page.changes) {
        for (const file of change.files ?? []) files.set(file.id, file.path);
        for (const id of change.file_ids ?? []) files.delete(id);
      }
    }
    return [...files.values()].sort();
  };
}

test('undo takes back your own last action, and nobody else’s', async () => {
  const { server, ana, ben, job_id, first, second } = await twoMembers();
  await ana.decide(job_id, [first], 'maybe');
  const note = await ben.ok('add_note', { job_id, candidate_id: second, text: 'Call on Friday' });

  await expect(ana.call('undo_action', { action_id: note.action_id })).rejects.toThrow('Only Ben can undo that');
  expect((await server.ok('undo_action', { job_id })).undone).toBeNull();
  expect((await ana.ok('undo_action', { job_id })).undone.detail).toMatchObject({ decision: 'maybe' });
  expect((await ana.ok('undo_action')).undone).toBeNull();
  expect(await ana.progress(job_id)).toMatchObject([{ candidate_id: second, notes: ['Ben: Call on Friday'] }]);
  expect((await ben.ok('undo_action')).undone.detail).toMatchObject({ kind: 'note' });
});

test('a standing and a past round say who decided', async () => {
  const { ana, ben, job_id, first, second } = await twoMembers();
  await ana.decide(job_id, [first, second], 'maybe');
  await ben.ok('start_round', { job_id, candidate_ids: [first], round_id: 'phone_screen' });
  await ana.decide(job_id, [first], 'reject');
  await ben.decide(job_id, [second], 'reject');
  await ana.decide(job_id, [second], 'maybe');
  expect(await ben.progress(job_id)).toMatchObject([
    { stage: 'rejected', by: 'Ana', past_rounds: [{ by: 'Ben' }, { by: 'Ana' }] },
    { decision: 'maybe', by: 'Ana' },
  ]);
  const [{ steps }] = (await ben.ok('get_application', { query: 'Ida' })).applications;
  expect(steps.map(({ by }) => by)).toEqual([undefined, 'Ben', 'Ana']);
});

test('criteria that were edited on an outdated version are refused, with the difference', async () => {
  const { ana, ben, job_id } = await twoMembers();
  const save = (member, based_on, ...criteria) =>
    member.ok('save_criteria', { job_id, author: 'user', based_on, criteria });
  const theirs = [criterion('BLS', { priority: 'nice' }), criterion('ACLS')];
  await save(ana, 1, ...theirs);
  await expect(save(ben, 1, criterion('BLS'), criterion('Epic'))).rejects.toThrow(
    'The criteria were changed by Ana in the meantime, so your edit was not saved. ' +
      '“BLS” is now nice to have. “ACLS” was added as a must-have.',
  );
  expect(await save(ana, 1, ...theirs), 'a retry').toMatchObject({ version: 2 });
  await save(ben, 2, ...theirs, criterion('Epic'));
  expect((await ana.ok('get_job_history', { job_id })).versions.map(({ by }) => by)).toEqual(['Ben', 'Ana', 'Ana']);
});

test('a change to a job, or its undoing, never takes a colleague’s back', async () => {
  const { ana, ben, job_id } = await twoMembers();
  const retitle = (member, title) => member.ok('update_job', { job_id, title, before: { title: 'ICU Nurse' } });
  await retitle(ana, 'Night Nurse');
  await retitle(ana, 'Night Nurse');
  await expect(retitle(ben, 'Day Nurse')).rejects.toThrow(/changed by Ana.* The title is now “Night Nurse”\.$/);
  await ben.ok('update_job', { job_id, company: 'Larkmoor', before: { company: null } });
  await expect(ana.call('undo_action')).rejects.toThrow('Ben has changed the job again since');
  expect((await ana.ok('get_job', { job_id })).job).toMatchObject({ title: 'Night Nurse', company: 'Larkmoor' });
});

test('whenever members look, and whoever writes meanwhile, the feed brings each to the same files', async () => {
  const { ana, ben } = await twoMembers();
  const resumes = Array.from({ length: 6 }, () => resume(null));
  await ana.register(...resumes);
  const [shared, followers] = [new Map(), [follower(ana), follower(ben)]];
  async function toggle(at: number) {
    const file = fileOf(resumes[at % resumes.length], `/cvs/${at}.pdf`);
    if (!shared.has(file.path)) return void shared.set(file.path, (await share(at % 2 ? ana : ben, file))[0].id);
    await ana.ok('withdraw_files', { file_ids: [shared.get(file.path)] });
    shared.delete(file.path);
  }
  const atOnce = fc.uniqueArray(fc.nat(11), { minLength: 3 });
  await fc.assert(
    fc.asyncProperty(atOnce, fc.nat(1), async (places, looking) => {
      await Promise.all([...places.map(toggle), followers[looking]()]);
      expect(await followers[looking]()).toEqual([...shared.keys()].sort());
    }),
    { seed: 19, numRuns: 25 },
  );
  expect(await ben.ok('list_changes', { cursor: '' })).toMatchObject({ has_more: true });
  expect(await follower(ben)()).toEqual([...shared.keys()].sort());
});

test('a member whose cursor a restore has taken back starts again', async () => {
  const { server, ana, ben } = await twoMembers();
  const [kept, lost, later] = [resume(null), resume(null), resume(null)];
  await ana.register(kept, lost, later);
  await share(ana, fileOf(kept, '/cvs/kept.pdf'));
  const backup = await server.ok('back_up_history');
  await share(ana, fileOf(lost, '/cvs/lost.pdf'));
  const look = follower(ben);
  expect(await look()).toEqual(['/cvs/kept.pdf', '/cvs/lost.pdf']);

  await server.ok('restore_history', backup);
  await share(ana, fileOf(later, '/cvs/later.pdf'));
  expect(await look()).toEqual(['/cvs/kept.pdf', '/cvs/later.pdf']);
});

test('an erasure leaves no text, path or name in what is shared, and none can be shared again', async () => {
  const { ana, ben } = await twoMembers();
  const [theirs, other, nobodys] = [resume('Zofia Quarrington'), resume('Tam Reyes'), resume('Not Registered')];
  const [id] = await ana.register(theirs, other);
  const file = fileOf(theirs, '/cvs/Zofia Quarrington.pdf', 'Zofia Quarrington, nurse');
  const referred = fileOf(other, '/cvs/From Zofia Quarrington/tam.pdf');
  expect(await share(ana, file, referred, fileOf(nobodys))).toHaveLength(2);
  expect(await share(ben, file), 'from the same folder').toMatchObject([{ id: 1 }]);

  await ben.ok('begin_erasure', { candidate_ids: [id] });
  expect(await share(ana, file)).toEqual([]);
  await ben.ok('finish_erasure', { candidate_ids: [id] });
  const { changes } = await ana.ok('list_changes', { cursor: '' });
  expect(changes).toMatchObject([
    { files: [{ path: '/cvs/From [erased]/tam.pdf' }] },
    { kind: 'erased', candidate_id: id, hashes: [theirs.hash] },
    { kind: 'removed' },
  ]);
  expect(JSON.stringify(changes)).not.toContain('Quarrington');
  expect((await ana.ok('get_shared_texts', { hashes: [theirs.hash, other.hash] })).texts).toHaveLength(1);
});
