import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openAgent } from '../support/workspace.ts';

const withoutName = (resume: string) => resume.split('\n').slice(2).join('\n');

it('ranks everybody on an agency’s letterhead, and both who name one referee', async () => {
  const letterhead = 'Harlow Finch\nSpecialist Recruitment\ncvs@example.com | 020 7946 0958\n\n';
  const referee = '\nReferees\nGwen Adair\nManager, Harbour Fabrication\ngwen.adair@example.com\n';
  const folder = scratchFolder({
    'welder.txt': letterhead + withoutName(resumeOf('x', { work: STRONG })),
    'chef.txt': letterhead + withoutName(resumeOf('x', { title: 'Pastry Chef', since: 'May 2019' })),
    'tamsyn.txt': resumeOf('Tamsyn Rourke', { email: 'tr_1998@example.com' }) + referee,
    'lachlan.txt': resumeOf('Lachlan Petrakis', { email: 'lp99@example.com' }) + referee,
  });
  expect((await (await openAgent()).rank(WELDER_AD, folder)).rows).toHaveLength(4);
});

it('keeps a resume without a name one person through edits and a move, and erased through one more edit', async () => {
  const edition = (...work) => withoutName(resumeOf('x', { work: [...STRONG, ...work] }));
  const folder = scratchFolder({ 'cv.txt': edition() });
  const { agent, rank } = await openAgent();
  const [{ id, name }] = (await rank(WELDER_AD, folder)).rows;
  expect(name).toBeNull();

  writeFileSync(join(folder, 'cv.txt'), edition('Hold a forklift certification.'));
  expect((await rank(WELDER_AD, folder)).rows).toMatchObject([{ id }]);
  const moved = join(folder, 'welder.txt');
  renameSync(join(folder, 'cv.txt'), moved);
  await agent.library.read();
  writeFileSync(moved, edition('Hold a crane certification.'));
  expect((await rank(WELDER_AD, folder)).rows).toMatchObject([{ id }]);
  expect(await agent.people.get(id)).toMatchObject({ documents: { length: 3 }, resumes: [{ file: moved }] });

  await agent.privacy.erase([id]);
  writeFileSync(moved, edition('Trained two apprentices.'));
  expect(await rank(WELDER_AD, folder)).toMatchObject({ rows: [], files: { notRanked: [{ kind: 'erased' }] } });
  writeFileSync(moved, WELDERS['barnaby.txt']);
  expect((await rank(WELDER_AD, folder)).rows).toMatchObject([{ name: 'Barnaby Oyelowo' }]);
});

it('keeps a job seeker one person when their newer resume has other contacts', async () => {
  const { agent } = await openAgent();
  const give = async (resume) => {
    await agent.seeker.setResume(scratchFolder({ 'cv.txt': resume }));
    return agent.seeker.get();
  };
  const slip = await give(WELDERS['barnaby.txt']);
  const me = await give(resumeOf('Ines Harrowgate', { email: 'ines@college.example.com' }));
  const newer = await give(resumeOf('Ines Harrowgate', { title: 'Foreman', since: 'May 2025' }));
  expect(me.candidateId).not.toBe(slip.candidateId);
  expect([newer.candidateId, newer.file === me.file]).toEqual([me.candidateId, false]);
  expect((await agent.people.find('Ines')).candidates).toHaveLength(1);
});

it('takes back text that was pasted for the wrong file, and keeps what was decided', async () => {
  const folder = scratchFolder({
    'a.pdf': '%PDF-1.7 torn',
    'b.pdf': '%PDF-1.7 cut',
    'fine.txt': WELDERS['lukasz.txt'],
  });
  const { agent, rank } = await openAgent();
  const { library, people, decisions } = agent;
  const [a, b] = (await rank(WELDER_AD, folder)).files.problems.map(({ hash }) => hash);

  await library.pasteText(a, resumeOf('Ines Harrowgate'));
  await rank(WELDER_AD, folder);
  expect((await library.status()).supplied).toMatchObject([{ hash: a, name: 'Ines Harrowgate' }]);
  await library.takeBack(a);
  expect(await library.status()).toMatchObject({ people: 1, supplied: [], files: { problems: { length: 2 } } });
  expect((await people.find('Harrowgate')).candidates).toEqual([]);

  await library.pasteText(a, resumeOf('Tamsin Okereke'));
  const { jobId, idOf } = await rank(WELDER_AD, folder);
  await decisions.note({ jobId, candidateId: idOf('Tamsin Okereke'), text: 'Free in June' });
  await library.takeBack(a);
  await library.pasteText(a, resumeOf('Ines Harrowgate'));
  await library.pasteText(b, resumeOf('Tamsin Okereke'));
  const tamsin = await people.theOne('Tamsin');
  expect(tamsin.id).toBe(idOf('Tamsin Okereke'));
  expect((await people.get(tamsin.id)).resumes.map(({ file }) => basename(file))).toEqual(['b.pdf']);
  expect((await rank(WELDER_AD, folder)).rows).toHaveLength(3);

  rmSync(join(folder, 'b.pdf'));
  await library.read();
  expect((await people.get(tamsin.id)).resumes).toEqual([]);
});
