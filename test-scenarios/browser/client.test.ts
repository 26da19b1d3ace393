import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFParse } from 'pdf-parse';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../common/package.ts';
import { WELDER_AD, WELDERS } from '../support/applicants.ts';
import { filledIn } from '../support/feedback.ts';
import { csvOf, emlOf, msgOf, xlsxOf } from '../support/inbox.ts';
import { scratchFolder } from '../support/scratch.ts';
import { browserPath, openWindow, type Window } from './window.ts';

const [OTTOLINE, LUKASZ, INES] = ['Ottoline Quarrington', 'Łukasz Brändström', 'Ines Harrowgate'];
const HEADINGS = ['First Name', 'Last Name', 'Email', 'Phone', 'Current Title', 'Company', 'Skills'];

// Each test carries on from the one before it.
describe.skipIf(!browserPath)('from the inbox to the client, and back', () => {
  let window: Window;
  let sheet: Buffer;
  const button = (name: string) => window.page.getByRole('button', { name, exact: true });
  const link = (name: string) => window.page.getByRole('link', { name, exact: true });
  const row = (name: string) => window.page.getByRole('row').filter({ hasText: name });

  beforeAll(async () => {
    window = await openWindow();
  });
  afterAll(() => window?.close());

  it('hides the job seeker’s side from somebody who is hiring, and takes their agency’s name and logo', async () => {
    const { page, press } = window;
    await link('Find a job').waitFor();
    await button('I’m hiring').click();
    await link('Find a job').waitFor({ state: 'detached' });
    await link('Settings').click();
    await page.getByLabel('Your agency’s name').fill('Harbour Search');
    await press('Enter');
    await page.locator('input[accept^="image"]').setInputFiles(packagePath('data', 'icon.png'));
    await page.getByAltText('Your agency’s logo').waitFor();

    await page.getByText('Looking for a job', { exact: true }).click();
    await link('New job').waitFor({ state: 'detached' });
    await page.getByText('Hiring', { exact: true }).click();
    await link('New job').click();
  });

  it('ranks the people in a folder of saved e-mails and a list', async () => {
    const { page, drop } = window;
    const letter = (from: string, resume: string) => ({
      from,
      text: 'My CV is attached.',
      attachments: { 'cv.txt': resume },
    });
    const inbox = scratchFolder({
      'first.eml': await emlOf(letter(`${OTTOLINE} <ottoline.quarrington@example.com>`, WELDERS['ottoline.txt'])),
      'second.msg': msgOf(letter(`${LUKASZ} <lukasz.b@example.com>`, WELDERS['lukasz.txt'])),
      'board.csv': csvOf([
        HEADINGS,
        ['Ines', 'Harrowgate', 'ines.h@example.com', '07700 900123', 'Pipe Welder', 'Kestrel Marine', 'TIG welding'],
        ['Barnaby', 'Oyelowo', 'barnaby@example.com', '', 'Pastry Chef', 'Hotel Lark', 'Laminated dough'],
      ]),
    });
    await drop([inbox]);
    await page.getByRole('checkbox', { checked: true }).waitFor();
    await page.getByRole('textbox', { name: 'Job description' }).fill(WELDER_AD);
    await button('Rank resumes').click();
    await page.getByText('Words only', { exact: true }).waitFor();
    await window.press('.');
    await expect.poll(window.rowCount).toBe(4);
  });

  it('packs those who were advanced, once an edited summary is honest and saved', async () => {
    const { page, press, sees, violations } = window;
    await press('Home');
    for (const name of [OTTOLINE, LUKASZ, INES]) {
      await press('a');
      await row(name).getByText('Advanced').waitFor();
    }
    await link('Client').click();
    const summary = page.getByLabel(`Summary of ${OTTOLINE}`);
    await summary.fill('An expert in AutoCAD.');
    await sees(/The resume does not show .*AutoCAD/);
    expect(await button('Save the pack and its sheet').isDisabled()).toBe(true);
    expect(await violations()).toEqual([]);
    await summary.fill('A reliable pipe welder.');
    await button('Save the summary').click();
    await sees('Summary saved');

    const saved = ['.pdf', '.xlsx'].map(async (extension) => {
      const download = await page.waitForEvent('download', (one) => one.suggestedFilename().endsWith(extension));
      return readFileSync(await download.path());
    });
    await button('Save the pack and its sheet').click();
    const [pack] = await Promise.all(saved);
    sheet = await saved[1];
    expect(pack.includes('/Subtype /Image')).toBe(true);
    const { text } = await new PDFParse({ data: pack }).getText();
    for (const words of [
      'Harbour Search',
      'A reliable pipe welder.',
      LUKASZ,
      'Eastfield High School',
      'Kestrel Marine',
    ])
      expect(text).toContain(words);
    expect(text).not.toMatch(/@example|900123|Barnaby/);
  });

  it('previews the sheet that is dropped on the job, and keeps it apart from the decisions', async () => {
    const { page, drop, sees, faults } = window;
    const folder = scratchFolder({
      'answers.xlsx': await filledIn(sheet, { [OTTOLINE]: ['Yes', 'Can she come on Tuesday?'], [INES]: ['no'] }),
      'more.xlsx': await xlsxOf([
        HEADINGS,
        ['Perpetua', 'Vandersloot', 'p@example.com', null, 'Welder', 'Axle', 'MIG'],
      ]),
    });
    await link('Ranking').click();
    await drop([join(folder, 'answers.xlsx')]);
    const preview = page.getByRole('dialog', { name: 'The client’s feedback' });
    expect(await preview.innerText()).toMatch(/Ottoline.*Tuesday.*said yes.*Ines.*said no.*1 not answered/s);
    expect(await row(INES).getByLabel('The client said no').count()).toBe(0);
    await button('Record').click();
    await row(INES).getByLabel('The client said no').waitFor();
    expect(await row(INES).innerText()).toContain('Advanced');

    // Any other workbook is still a list of applicants.
    await drop([join(folder, 'more.xlsx')]);
    await expect
      .poll(async () => (await window.backend().client.people.find.query({ name: 'Perpetua' })).candidates)
      .toHaveLength(1);

    await page.reload();
    await link('Client').click();
    await sees('The client said yes: Can she come on Tuesday?');
    expect(await link('Find a job').count()).toBe(0);
    expect(faults).toEqual([]);
  });
});
