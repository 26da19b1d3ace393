import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { PDFParse } from 'pdf-parse';
import { expect, it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { filledIn } from '../support/feedback.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';

const [OTTOLINE, LUKASZ, PERPETUA] = ['Ottoline Quarrington', 'Łukasz Brändström', 'Perpetua Vandersloot'];
const REACHABLE = resumeOf(OTTOLINE, {
  email: 'ottoline.q@example.com | +44 7700 900123 | linkedin.com/in/oq-welds\n12 Mill Lane, Leeds',
  work: [
    ...STRONG,
    'Hold a forklift certification, to be checked on 020 7946 0958.',
    'Repaired <b>boilers</b> & tanks.',
  ],
});
const CONTACTS = /@example|7700|900123|7946|0958|oq-welds|Mill Lane|555-0142/;
const LOGO = `data:image/png;base64,${readFileSync(packagePath('data', 'icon.png'), 'base64')}`;

async function shortlisted() {
  const workspace = await openAgent();
  const { agent, rank } = workspace;
  const { jobId, idOf } = await rank(WELDER_AD, scratchFolder({ ...WELDERS, 'ottoline.txt': REACHABLE }));
  const candidateIds = [OTTOLINE, LUKASZ, PERPETUA].map(idOf);
  await agent.decisions.decide({ jobId, candidateIds, decision: 'advance', reason: null });
  /** The words of a PDF, or every part of a Word file. */
  async function textOf(format, more = {}) {
    const { bytes } = await agent.packs.write({ jobId, format, ...more });
    if (format === 'pdf') return (await new PDFParse({ data: bytes }).getText()).text.replace(/\s+/g, ' ');
    const parts = Object.entries(unzipSync(bytes)).filter(([name]) => !name.endsWith('.png'));
    return parts.map(([, part]) => strFromU8(part)).join();
  }
  return { ...workspace, jobId, idOf, textOf };
}

it('gives a client those who were advanced, with no way round the agency and nothing that the recruiter noted', async () => {
  const { agent, jobId, idOf, textOf, rank } = await shortlisted();
  const about = { jobId, candidateId: idOf(PERPETUA) };
  agent.settings.change({ agency_name: 'Harbour Search', agency_logo: LOGO });
  await agent.decisions.note({ ...about, text: 'Wants 38 an hour' });
  await agent.decisions.correctStatus({ ...about, criterion: 'Blueprint reading', status: 'met', note: 'A hunch' });
  const answer = 'Two years of it on gates. Ring 555-0142 to check.';
  await agent.decisions.recordAnswer({ ...about, criterion: 'TIG welding', status: 'met', question: 'TIG?', answer });

  for (const format of ['pdf', 'docx']) {
    const text = await textOf(format);
    for (const words of [OTTOLINE, LUKASZ, 'Harbour Search', 'Eastfield High School', 'Two years of it on gates.'])
      expect(text).toContain(words);
    expect(text).toMatch(/\d+ years of experience, most recently as Pipe Welder at Harbour Fabrication/);
    expect(text).toContain(format === 'pdf' ? '<b>boilers</b> & tanks' : '&lt;b&gt;boilers&lt;/b&gt; &amp; tanks');
    expect(text).not.toMatch(CONTACTS);
    expect(text).not.toMatch(/Barnaby|38 an hour|A hunch|█/);

    const nameless = await textOf(format, { blind: true, candidateIds: [idOf(OTTOLINE), idOf(LUKASZ)] });
    expect(nameless).toMatch(/Candidate C-\d.*TIG welding of stainless pipe/s);
    expect(nameless).not.toMatch(/ottoline|quarrington|ukasz|perpetua|█/i);
    expect(nameless).not.toMatch(CONTACTS);
  }
  expect(await textOf('pdf', { candidateIds: [idOf('Barnaby Oyelowo')] })).toMatch(/1 candidate .*Barnaby/);
  await expect(textOf('pdf', { candidateIds: [] })).rejects.toThrow('Nobody has been advanced');

  const ottoline = { jobId, candidateId: idOf(OTTOLINE) };
  const inflated = agent.packs.saveSummary({ ...ottoline, text: 'Ottoline has led a team of 12 in AutoCAD.' });
  await expect(inflated).rejects.toThrow(/does not show.*AutoCAD/s);
  await agent.packs.saveSummary({ ...ottoline, text: 'A reliable welder. Forklift certification.' });
  expect(await textOf('pdf')).toContain('A reliable welder.');
  await agent.packs.saveSummary({ ...about, text: 'Shows: Blueprint reading.' });
  await agent.decisions.correctStatus({ ...about, criterion: 'Blueprint reading', status: 'not_stated', note: null });
  await expect(textOf('pdf')).rejects.toThrow(`The summary of ${PERPETUA} no longer holds`);
  await agent.packs.saveSummary({ ...about, text: null });
  expect(await textOf('pdf')).toContain('Gaps: Blueprint reading (not stated)');

  // A pack that is saved among the applicants is not one of them.
  const saved = {
    'dipl.txt': `${resumeOf('Ines Harrowgate')}\nPG Diploma in Welding Technology, Eastfield Institute, 2016`,
  };
  for (const format of ['pdf', 'docx']) saved[`pack.${format}`] = (await agent.packs.write({ jobId, format })).bytes;
  const again = await rank(`${WELDER_AD}- Orbital welding`, scratchFolder(saved));
  expect(again.rows.map(({ name }) => name)).toEqual(['Ines Harrowgate']);
  expect(await textOf('pdf', { jobId: again.jobId, candidateIds: [again.rows[0].id] })).toContain('Holds a diploma.');
});

it('takes the feedback back as the client’s view, from a sheet as clients leave it, and erases it with the person', async () => {
  const { agent, jobId, idOf, folder, rank } = await shortlisted();
  const { bytes: sheet } = await agent.packs.sheet({ jobId });
  expect(strFromU8(unzipSync(sheet)['xl/worksheets/sheet1.xml'])).toContain('"Yes,Maybe,No"');
  const answers = { [OTTOLINE]: [' YES ', 'Zealous, and Łukasz Brändström rates her'], [LUKASZ]: ['n', 'Too dear'] };
  const preview = async (given, rework?) =>
    agent.packs.previewFeedback({ jobId, bytes: await filledIn(sheet, given, rework) });
  const clean = await preview(answers);
  expect(clean).toMatchObject({ views: [{ choice: 'yes' }, { choice: 'no' }], unanswered: 1, problems: [] });

  const moved = (rows) => [['For the panel'], [], ...rows.map((row) => row.toReversed())];
  const unreferenced = (rows) => rows.map((row) => row.slice(0, 4));
  for (const rework of [moved, unreferenced]) expect((await preview(answers, rework)).views).toEqual(clean.views);
  const sortedApart = (rows) => rows.map((row, at) => (at < 4 ? row : row.with(0, rows[4 + (at % 3)][0])));
  expect(await preview(answers, sortedApart)).toMatchObject({
    views: [],
    problems: [expect.stringContaining('whose reference it has'), expect.anything()],
  });
  expect(await preview(answers, (rows) => [...rows, rows[4].with(2, 'No')])).toMatchObject({
    views: [{ label: LUKASZ }],
    problems: [expect.stringContaining(`disagree about ${OTTOLINE}`)],
  });
  expect(await preview({ [PERPETUA]: ['No doubt, yes'] })).toMatchObject({
    views: [{ choice: null, comment: 'No doubt, yes' }],
    problems: [expect.stringContaining('no plain yes, maybe or no')],
  });
  const ranking = await agent.export({ jobId, format: 'xlsx' });
  expect(await agent.packs.previewFeedback({ jobId, bytes: ranking.bytes })).toBeNull();
  await expect(agent.packs.previewFeedback({ jobId, bytes: Buffer.from('yes') })).rejects.toThrow('as .xlsx');
  const other = await rank(`Senior ${WELDER_AD}`, scratchFolder({ 'ines.txt': resumeOf('Ines Harrowgate') }));
  await expect(agent.packs.previewFeedback({ jobId: other.jobId, bytes: sheet })).rejects.toThrow(`for job ${jobId}`);

  const standing = async () => ({
    rows: (await agent.rankings.table({ jobId })).rows,
    decisions: (await agent.decisions.applications(jobId)).map(({ stage, decision }) => [stage, decision]),
  });
  const before = await standing();
  await agent.decisions.recordClientViews(jobId, clean.views);
  expect(await standing()).toEqual(before);
  expect(await preview(answers)).toMatchObject({ views: [], unchanged: 2 });
  const second = await preview({ [LUKASZ]: ['Maybe'] });
  expect(second.views).toMatchObject([{ choice: 'maybe', earlier: { choice: 'no' } }]);
  const [actionId] = await agent.decisions.recordClientViews(jobId, second.views);
  await agent.decisions.undo({ actionId });
  const csv = String((await agent.export({ jobId, format: 'csv' })).bytes);
  expect(csv).toMatch(/Client’s view.*"Łukasz Brändström",[^\n]*"No","Too dear"/s);

  // The command line records as the window does, and writes no new sheet over one that was filled in.
  const out = scratchFolder({ 'pack-feedback.xlsx': await filledIn(sheet, { [PERPETUA]: ['Maybe'] }) });
  await plainsift(folder, ['pack', 'J-1', '--out', join(out, 'pack.docx'), '--person', 'Barnaby Oyelowo']);
  expect(['pack.docx', 'pack-feedback-2.xlsx'].filter((name) => !existsSync(join(out, name)))).toEqual([]);
  const { lines } = await plainsift(folder, ['feedback', 'J-1', join(out, 'pack-feedback.xlsx'), '--yes', '--json']);
  expect(lines).toMatchObject([{ recorded: [{ choice: 'maybe', comment: null }], unanswered: 2 }]);

  await agent.packs.saveSummary({ jobId, candidateId: idOf(LUKASZ), text: 'A conscientious welder.' });
  const held = strFromU8(unzipSync((await agent.privacy.exportPerson(idOf(LUKASZ))).bytes)['data.json']);
  expect(held).toMatch(/A conscientious welder.*Too dear/s);
  await agent.privacy.erase([idOf(LUKASZ)]);
  for (const words of ['Too dear', 'conscientious', 'ukasz Br']) expect(filesHolding(folder, words)).toEqual([]);
  expect(filesHolding(folder, 'Zealous')).not.toEqual([]);
  expect((await preview(answers)).problems).toEqual([expect.stringContaining('no longer in this job')]);
});
