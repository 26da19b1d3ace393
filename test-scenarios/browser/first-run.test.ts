import { copyFileSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { scratchFolder, temporaryFolder } from '../support/scratch.ts';
import { browserPath, NURSE_AD, openWindow, SAMPLE_RESUMES, type Window } from './window.ts';

const LOCKED = packagePath('test-scenarios', 'fixtures', 'files', 'user-password.pdf');
const SAMPLE_PEOPLE = 28;
const LATE_RESUME = `Odile Farraday
odile.farraday@example.com

Experience
Registered Nurse, ICU, Harlow Cross Hospital, 2015 - present
Cared for patients on mechanical ventilation and hemodynamic monitoring.

Certifications
Active RN license, BLS, ACLS`;

// Each test carries on from the one before it.
describe.skipIf(!browserPath)('from a dropped folder to a history', () => {
  let window: Window;
  let applicants: string;
  beforeAll(async () => {
    applicants = join(temporaryFolder(), 'Applicants');
    cpSync(SAMPLE_RESUMES, applicants, { recursive: true });
    copyFileSync(LOCKED, join(applicants, 'locked.pdf'));
    window = await openWindow();
  });
  afterAll(async () => {
    await window?.close();
    rmSync(join(applicants, '..'), { recursive: true });
  });
  const rank = () => window.page.getByRole('button', { name: 'Rank resumes' }).click();
  const open = (place) => window.page.getByRole('link', { name: place, exact: true }).click();

  it('says what is missing: resumes, then files in the folder, then a job, then its requirements', async () => {
    const { page, sees, drop } = window;
    await rank();
    await sees('Add a folder of resumes first.');
    await drop([scratchFolder()]);
    await sees('Drop the folder that holds the resumes.');
    await drop([applicants]);
    await page.getByRole('checkbox', { name: 'Applicants', checked: true }).waitFor();
    await rank();
    await sees('Paste the job description first.');
    await page.getByRole('textbox', { name: 'Job description' }).fill('We need somebody good.');
    await rank();
    await sees('Name the skills');
    expect(await window.violations()).toEqual([]);
  });

  it('ranks the folder against a pasted job', async () => {
    const { page } = window;
    await page.getByRole('textbox', { name: 'Job description' }).fill(NURSE_AD);
    await rank();
    await page.getByText('Words only', { exact: true }).waitFor();
    await window.sees('1 needs attention');
    await page.keyboard.press('.');
    await expect.poll(() => page.getByRole('row').nth(1).innerText()).toMatch(/Naledi Thornquist.*6\s*\/6.*Go/s);
    expect(await window.violations()).toEqual([]);
  });

  it('highlights a quote on the original page', async () => {
    const { page } = window;
    await page.getByRole('row', { name: 'Naledi Thornquist' }).click();
    await page.locator('canvas').first().waitFor();
    await page.getByRole('button', { name: /^Met Experience with mechanical ventilation/ }).click();
    await expect.poll(window.highlighted).toContain('Manage patients on mechanical ventilation');
    expect(await window.violations()).toEqual([]);
  });

  it('opens a history from part of a name', async () => {
    const { page, sees } = window;
    await open('People');
    await page.getByRole('textbox', { name: 'Name' }).fill('thornquist');
    await open('Naledi Thornquist');
    await sees(/Ranked 1 of \d+ for ICU Nurse/);
    await sees('naledi.thornquist@example.com');
    expect(await window.violations()).toEqual([]);
  });

  it('reads a locked file once its password is given, and ranks it', async () => {
    const { page, press } = window;
    await page.getByRole('link', { name: 'needs attention' }).click();
    await page.getByRole('button', { name: 'Give password' }).waitFor();
    expect(await window.violations()).toEqual([]);
    await page.getByRole('button', { name: 'Give password' }).click();
    await page.getByLabel('Password', { exact: true }).fill('open-example');
    await press('Enter');
    await page.getByText('Needs attention').first().waitFor({ state: 'detached' });
    await open('ICU Nurse');
    await page.getByRole('button', { name: 'Update' }).click();
    await expect.poll(window.rowCount).toBe(SAMPLE_PEOPLE + 1);
    await page.getByText('Words only', { exact: true }).waitFor();
  });

  it('offers a resume that arrives in the folder, and moves no row until asked', async () => {
    const { page, sees } = window;
    await page.getByRole('table').hover();
    writeFileSync(join(window.workspace, 'imports', 'Applicants', 'late.txt'), LATE_RESUME);
    await sees('1 new resume');
    expect(await window.rowCount()).toBe(SAMPLE_PEOPLE + 1);
    await page.getByRole('button', { name: 'Update' }).click();
    await page.getByRole('row', { name: /Odile Farraday.*New/ }).waitFor();
  });

  it('has settings that everybody can read', async () => {
    await open('Settings');
    await window.sees('Synonyms');
    expect(await window.violations()).toEqual([]);
  });

  it('says when the backend has died, comes back by itself, and keeps a decision made meanwhile', async () => {
    const { page, sees, press } = window;
    await open('ICU Nurse');
    await page.getByRole('row', { name: 'Naledi Thornquist' }).waitFor();
    process.kill(await window.backend().pid(), 'SIGKILL');
    await sees('Reconnecting');
    await press('a');
    await page.getByRole('row', { name: /Naledi Thornquist.*Advanced/ }).waitFor();
    expect(await page.getByText('Reconnecting').count()).toBe(0);
  });

  it('ranks a folder as soon as it is copied, when asked before that', async () => {
    const { page, sees, drop } = window;
    let release: () => void;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(/imports.*slow/, (route) => released.then(() => route.continue()));
    await open('New job');
    await drop([scratchFolder({ 'quick.txt': LATE_RESUME, 'slow.txt': LATE_RESUME.replaceAll('dile', 'ona') })]);
    await sees('Copying 2 files');
    await page.getByRole('textbox', { name: 'Job description' }).fill('Night Nurse\n\nRequirements\n- BLS\n- ACLS');
    await rank();
    release();
    await page.getByText('2 people', { exact: true }).waitFor();
    await open('ICU Nurse');
  });

  it('draws only the rows in view of 25,000', async () => {
    const { page, press } = window;
    // Reading 25,000 files is the benchmark's job, so the backend's real reply is lengthened on its way.
    const copies = (row) =>
      Array.from({ length: 25_000 }, (_, index) => ({
        ...row,
        id: `C-${index + 1}`,
        rank: index + 1,
        name: `Person ${index + 1}`,
      }));
    const lengthen = (_, table) => (table?.rows ? { ...table, rows: copies(table.rows[0]), size: 25_000 } : table);
    await page.route(/rankings\.table/, async (route) => {
      const lines = (await (await route.fetch()).text()).trim().split('\n');
      await route.fulfill({ body: lines.map((line) => `${JSON.stringify(JSON.parse(line, lengthen))}\n`).join('') });
    });
    await page.reload();
    await window.sees('25,000 people');
    await press('End');
    await page.getByRole('row', { name: 'Person 25000' }).waitFor();
    expect(await page.getByRole('row').count()).toBeLessThan(50);
  });

  it('threw no error and broke no security rule on the way', () => {
    expect(window.faults).toEqual([]);
  });
});
