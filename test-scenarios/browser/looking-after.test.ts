import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { resumeOf, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { emlOf } from '../support/inbox.ts';
import { temporaryFolder } from '../support/scratch.ts';
import { browserPath, openWindow, type Window } from './window.ts';

// Each test carries on from the one before it.
describe.skipIf(!browserPath)('looking after the data', () => {
  let window: Window;
  let applicants: string;
  let erasedPage: string;
  const press = (name) => window.page.getByRole('button', { name, exact: true }).click();
  const open = (name) => window.page.getByRole('link', { name, exact: true }).click();
  const choose = (name) => window.page.getByRole('menuitem', { name }).click();
  const row = (name) => window.page.getByRole('row', { name });

  async function saved(action) {
    const [download] = await Promise.all([window.page.waitForEvent('download'), action]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
  }

  beforeAll(async () => {
    applicants = temporaryFolder();
    const naming = { 'barnaby.txt': `${WELDERS['barnaby.txt']}\n\nReferences\nOttoline Quarrington` };
    for (const [name, text] of Object.entries({ ...WELDERS, ...naming, 'torn.pdf': '%PDF-1.7 and no more' })) {
      writeFileSync(join(applicants, name), text);
    }
    window = await openWindow();
    await press('Choose a folder');
    await window.page.getByLabel('Folder', { exact: true }).fill(applicants);
    await window.press('Enter');
    await window.page.getByRole('checkbox', { checked: true }).waitFor();
    await window.page.getByRole('textbox', { name: 'Job description' }).fill(WELDER_AD);
    await press('Rank resumes');
    await window.page.getByText('Words only', { exact: true }).waitFor();
  });
  afterAll(async () => {
    await window?.close();
    rmSync(applicants, { recursive: true });
  });

  it('exports a shortlist, and the selected people without their names', async () => {
    const { page } = window;
    await press('Export');
    expect(await window.violations()).toEqual([]);
    expect((await saved(press('Save'))).text).toMatch(/^%PDF/);

    await page.getByRole('checkbox', { name: 'Select rank 1' }).check();
    await press('Export');
    await page.getByRole('radio', { name: 'CSV' }).check();
    await page.getByRole('checkbox', { name: 'Leave out names' }).check();
    const { name, text } = await saved(press('Save'));
    expect(name).toMatch(/\.csv$/);
    expect(text).toContain('TIG welding of stainless pipe');
    expect(text).not.toMatch(/Ottoline|Pastry/);
  });

  it('checks that names move no score', async () => {
    await press('More for this job');
    await choose('Check fairness');
    await window.sees('No score moved.');
    await window.press('Escape');
  });

  it('ranks a damaged file from its pasted text', async () => {
    await window.page.getByRole('link', { name: 'needs attention' }).click();
    await press('Paste text');
    await window.page.getByLabel('Resume text').fill(resumeOf('Ines Harrowgate', { work: ['Spool chart work.'] }));
    await press('Use this text');
    await window.sees('5 read');
    await open('Pipe Welder');
    await press('Update');
    await row(/Ines Harrowgate.* 1 ?\/3/).waitFor();
  });

  it('counts a synonym of the user’s own', async () => {
    await open('Settings');
    await window.page.getByLabel('New synonyms').fill('blueprint reading, spool chart');
    await press('Add synonyms');
    await window.sees('blueprint reading = spool chart');
    await open('Pipe Welder');
    await row(/Ines Harrowgate.* 2 ?\/3/).waitFor();
  });

  it('backs up, then exports and erases a person', async () => {
    const { page, sees } = window;
    await open('Settings');
    await press('Back up now');
    await page.getByRole('button', { name: 'Restore…' }).waitFor();
    await page.getByLabel('Retention period').selectOption('6 months');
    await sees('Nobody is past it');

    await open('Pipe Welder');
    await row('Ottoline Quarrington').waitFor();
    await open('People');
    await page.getByRole('textbox', { name: 'Name' }).fill('Ottoline');
    await open('Ottoline Quarrington');
    await press('Their data');
    erasedPage = page.url();
    expect((await saved(choose('Export all that is held'))).name).toMatch(/^ottoline.*\.zip$/);
    await press('Their data');
    await choose('Erase');
    await page.getByRole('checkbox', { name: 'cannot be undone' }).check();
    await press('Erase');
    await sees('Your own file. It will not be read again.');
    await sees('Somebody else’s file that names them.');
    expect(await window.violations()).toEqual([]);
    await press('Done');
  });

  it('shows the erased name neither after Back, nor under “Not ranked”', async () => {
    const { page, sees } = window;
    const shown = async () => `${await page.title()} ${await page.locator('body').innerText()}`;
    await sees('Have we seen this person before?');
    await page.goBack();
    await page.goBack();
    await row('Łukasz Brändström').waitFor();
    expect(await shown()).not.toMatch(/ottoline/i);
    await page.goto(erasedPage);
    await sees('There is no candidate');
    expect(await shown()).not.toMatch(/ottoline/i);
    await open('Library');
    await sees('Left out because of an erasure');
    expect(await page.content()).not.toMatch(/ottoline/i);
  });

  it('restores the backup, and the erased person stays erased', async () => {
    await open('Settings');
    await press('Restore…');
    await press('Restore');
    await window.sees('Restored.');
    await expect.poll(() => window.page.getByLabel('Retention period').inputValue()).toBe('');
    await open('Pipe Welder');
    await row('Łukasz Brändström').waitFor();
    await expect.poll(() => row('Ottoline').count()).toBe(0);
  });

  it('says when a job’s folder has left the library, and takes it back', async () => {
    await open('Settings');
    await window.page.getByRole('button', { name: /^Remove plainsift-/ }).click();
    await press('Remove');
    await window.sees('No folder yet');
    await open('Pipe Welder');
    await window.sees('is no longer in the library');
    await press('Add it again');
    await window.sees('4 read');
    await row('Łukasz Brändström').waitFor();
  });

  it('takes pasted text back', async () => {
    await open('Library');
    await press('Take back');
    await window.sees('1 file could not be read');
  });

  it('lists a join that has become doubtful, parts it with the note on the chosen side, and undoes that', async () => {
    const { page, sees } = window;
    const { client } = window.backend();
    const send = (file, name, work = []) =>
      writeFileSync(join(applicants, file), resumeOf(name, { email: '020 7946 0333', work }));
    const omars = async () => (await client.people.find.query({ name: 'Omar Khan' })).candidates;
    send('omar-1.txt', 'Omar Khan');
    send('omar-2.txt', 'Omar Khan', ['TIG welding of tanks.']);
    await sees('5 read');
    const [{ id: candidateId }] = await omars();
    await client.decisions.note.mutate({ jobId: 'J-1', candidateId, text: 'Rang on Monday' });
    send('tom.txt', 'Tom Okafor');

    await sees('1 candidate may be several people');
    const second = page.getByRole('listitem').filter({ hasText: 'omar-2.txt' }).last();
    await second.getByRole('button', { name: 'This is somebody else' }).click();
    await page.getByRole('radio', { name: 'The writer of this resume' }).check();
    expect(await window.violations()).toEqual([]);
    await press('Make two people');
    await sees('8 files, 6 people');
    await expect.poll(() => page.getByText('may be several people').count()).toBe(0);

    await page.goto(erasedPage.replace(/C-\d+/, candidateId));
    await sees('Rang on Monday');
    const resumes = page.getByRole('region', { name: 'Resumes' });
    expect(await resumes.innerText()).toMatch(/^(?!.*omar-1).*omar-2/s);
    await page.getByRole('button', { name: /^Undo: Parted/ }).click();
    await resumes.getByText('Newest, and scored').waitFor();
    await press('It is one person');
    await expect.poll(() => page.getByText('may be 2 people').count()).toBe(0);
    expect(await omars()).toHaveLength(1);
    expect(window.faults).toEqual([]);
  });

  it('asks what a list’s columns hold, and shows the note that a resume came with', async () => {
    const { page, sees } = window;
    const attachments = { 'cv.txt': resumeOf('Tamsin Okereke') };
    const message = await emlOf({ from: 'Tamsin Okereke <t@example.com>', text: 'I can start in May.', attachments });
    writeFileSync(join(applicants, 'application.eml'), message);
    writeFileSync(join(applicants, 'lista.csv'), 'Kto;Co umie\nIda Voss;TIG welding\n');
    await open('Library');
    await press('Choose columns');
    await page.getByRole('cell', { name: 'Ida Voss' }).waitFor();
    await page.getByLabel('Kto').selectOption('Full name');
    await page.getByLabel('Co umie').selectOption('Skills');
    await press('Read the list');
    await page.getByRole('button', { name: 'Change columns' }).waitFor();

    await open('People');
    await page.getByRole('textbox', { name: 'Name' }).fill('Tamsin');
    await open('Tamsin Okereke');
    await sees('From Tamsin Okereke · t@example.com · 1 Dec 2026');
    await sees('I can start in May.');
    expect(window.faults).toEqual([]);
  });
});
