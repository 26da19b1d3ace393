import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { WELDER_AD, WELDER_NAMES, WELDERS } from '../support/applicants.ts';
import { plainsift } from '../support/cli.ts';
import { connect } from '../support/mcp.ts';
import { scratchFolder } from '../support/scratch.ts';

const ON_WORDS = ['--no-embeddings', '--as-of', '2026-12-25'];

function match(workspace, folder, ad, ...more) {
  return plainsift(workspace, ['match', folder, '--job', '-', ...ON_WORDS, ...more], { input: ad });
}

describe('plainsift match', () => {
  it('ranks the sample, quotes every tick, saves the report and records each verdict once', async () => {
    const workspace = scratchFolder();
    const args = ['match', packagePath('resumes'), '--job', packagePath('data/sample-jobs/icu-nurse.txt'), ...ON_WORDS];
    const [report] = (await plainsift(workspace, [...args, '--top', 'all', '--json'])).lines;

    expect(report).toMatchObject({
      status: 'ranked',
      as_of: '2026-12-25',
      embeddings: false,
      job: { id: 'J-1', title: 'ICU Nurse' },
    });
    expect(report.files).toMatchObject({ found: 30, read: 29, duplicates: 0, problems: [] });
    expect(report.files.not_ranked.map(({ file }) => basename(file))).toEqual(['Tobias Nakagawa cover letter.txt']);
    expect(report.candidates[0]).toMatchObject({ rank: 1, name: 'Naledi Thornquist', verdict: 'go' });
    expect(report.candidates.find(({ name }) => name === 'Priya Vantongeren').file).toMatch(/2026\.pdf$/);
    const ticks = report.candidates.flatMap(({ criteria }) => criteria).filter(({ status }) => status === 'met');
    expect(ticks.length).toBeGreaterThan(30);
    expect(ticks.filter(({ quote }) => !quote)).toEqual([]);
    expect(readFileSync(join(workspace, 'reports/latest_match_report.txt'), 'utf8')).toContain('1. Naledi Thornquist');

    expect((await plainsift(workspace, args)).stdout).toMatch(/1 +\d+\.\d +Go +Naledi Thornquist/);
    const [history] = (await plainsift(workspace, ['history', 'naledi', 'THORNQUIST', '--json'])).lines;
    expect(history.screenings).toMatchObject([{ job_id: 'J-1', score: report.candidates[0].score, verdict: 'go' }]);
  });

  it('asks about a vague job, and records nothing', async () => {
    const workspace = scratchFolder();
    const { status, lines } = await match(workspace, scratchFolder(WELDERS), 'We need someone great!', '--json');
    expect(status).toBe(3);
    expect(lines).toMatchObject([
      { status: 'needs_clarification', question: expect.stringContaining('?'), job: { id: null } },
    ]);
    const history = await connect('history-server', ['--workspace', workspace]);
    expect((await history.call('search_jobs')).jobs).toEqual([]);
    expect(readdirSync(join(workspace, 'reports'))).toEqual([]);
  });

  it('ranks the rest when a file cannot be read, and does every job of a folder', async () => {
    const folder = scratchFolder({ ...WELDERS, 'empty.pdf': '', 'again/copy.txt': WELDERS['lukasz.txt'] });
    const ads = scratchFolder({
      'a.txt': WELDER_AD,
      'b.txt': '',
      'c.txt': 'Pastry Chef\n\nRequirements:\n- Laminated dough',
    });
    const out = join(scratchFolder(), 'List.CSV');
    const { status, lines, stderr } = await plainsift(scratchFolder(), [
      'match',
      folder,
      '--job',
      ads,
      ...ON_WORDS,
      '--json',
      '--out',
      out,
    ]);

    expect(lines.map(({ candidates }) => candidates[0].name)).toEqual(['Ottoline Quarrington', 'Barnaby Oyelowo']);
    expect(lines[0].files).toMatchObject({
      found: 6,
      read: 4,
      duplicates: 1,
      problems: [{ error_code: 'EMPTY_FILE' }],
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining('b.txt')]);
    expect(['J-1', 'J-2'].map((id) => existsSync(out.replace('List', `List-${id}`)))).toEqual([true, true]);
  });

  it('keeps an extra must-have for one ranking only', async () => {
    const [workspace, folder] = [scratchFolder(), scratchFolder(WELDERS)];
    const wordings = async (...more) =>
      (await match(workspace, folder, WELDER_AD, '--json', ...more)).lines[0].job.criteria.map(({ text }) => text);
    expect(await wordings('--must', 'MIG welding')).toContain('MIG welding');
    expect(await wordings()).not.toContain('MIG welding');
  });

  it('gives the same ranking however the files were saved', async () => {
    const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const untidy = (text) => `\n\n${text.normalize('NFD').replaceAll('\n', '  \r').replaceAll(' of ', '\u00a0of  ')}`;
    async function ranking(save) {
      const files = Object.entries(WELDERS).map(([name, text]) => [name.toUpperCase(), save(text)]);
      const job = join(scratchFolder({ 'ad.txt': save(WELDER_AD) }), 'ad.txt');
      const { lines } = await plainsift(scratchFolder(), [
        'match',
        scratchFolder(Object.fromEntries(files)),
        '--job',
        job,
        ...ON_WORDS,
        '--json',
      ]);
      return lines[0].candidates.map(({ name, score }) => [name, score]);
    }
    const [clean, ...others] = await Promise.all([(text) => text, utf16, untidy].map(ranking));
    expect(clean.map(([name]) => name)).toEqual(WELDER_NAMES);
    expect(others).toEqual([clean, clean]);
  });

  it.each([
    [
      'a missing folder',
      () => [join(scratchFolder(), 'nowhere'), WELDER_AD],
      1,
      /^There is no file or folder at .*nowhere\.\n$/,
    ],
    ['a file for a folder', () => [import.meta.filename, WELDER_AD], 1, /is a file\. Put it in a folder/],
    ['an empty folder', () => [scratchFolder(), WELDER_AD], 1, /^There are no files in .*\n$/],
    ['an empty job text', () => [scratchFolder(WELDERS), ' \n'], 1, /^[^\n]*empty[^\n]*\n$/],
    [
      'an unlawful must-have',
      () => [scratchFolder(WELDERS), WELDER_AD, '--must', 'under 30 years old'],
      1,
      /cannot be a criterion/,
    ],
    ['an unknown export', () => [scratchFolder(WELDERS), WELDER_AD, '--out', 'list.docx'], 2, /one of \.xlsx/],
    ['a top of none', () => [scratchFolder(WELDERS), WELDER_AD, '--top', '0'], 2, /whole number/],
  ])('says what is wrong with %s', async (_, given, expectedStatus, message) => {
    const { status, stdout, stderr } = await match(scratchFolder(), ...given());
    expect({ status, stdout, stderr }).toEqual({
      status: expectedStatus,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
