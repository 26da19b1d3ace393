import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Route } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { coverLetterOf, resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { temporaryFolder } from '../support/scratch.ts';
import { browserPath, openWindow, type Window } from './window.ts';

// Each test carries on from the one before it.
describe.skipIf(!browserPath)('a recruiter in a hurry', () => {
  let window: Window;
  let applicants: string;
  const button = (name) => window.page.getByRole('button', { name, exact: true });
  const link = (name) => window.page.getByRole('link', { name, exact: true });
  const row = (name) => window.page.getByRole('row', { name });
  const underCursor = () => window.page.locator('tr[aria-current]').getAttribute('aria-rowindex');

  /** Slow enough that the screen has changed before the second click. */
  async function doubleClick(target, changed) {
    await target.click();
    await changed.waitFor();
    await window.page.mouse.down({ clickCount: 2 });
    await window.page.mouse.up({ clickCount: 2 });
  }

  beforeAll(async () => {
    applicants = temporaryFolder();
    writeFileSync(join(applicants, 'barnaby.txt'), WELDERS['barnaby.txt']);
    window = await openWindow();
    await button('Choose a folder').click();
    await window.page.getByLabel('Folder', { exact: true }).fill(applicants);
    await window.press('Enter');
    await window.page.getByRole('checkbox', { checked: true }).waitFor();
    await window.page.getByRole('textbox', { name: 'Job description' }).fill(WELDER_AD);
    await button('Rank resumes').click();
    await window.page.getByText('Words only', { exact: true }).waitFor();
  });
  afterAll(async () => {
    await window?.close();
    rmSync(applicants, { recursive: true });
  });

  it('begins at the top when an update brings most of the people', async () => {
    await window.press('j');
    const { 'barnaby.txt': _, ...others } = WELDERS;
    const arrivals = { ...others, 'ines.txt': resumeOf('Ines Harrowgate', { work: STRONG.slice(1) }) };
    for (const [name, text] of Object.entries(arrivals)) writeFileSync(join(applicants, name), text);
    await window.sees('4 new resumes');
    await button('Update').click();
    await row('Ottoline').waitFor();
    expect(await underCursor()).toBe('2');
    expect(await window.page.getByText('New', { exact: true }).count()).toBe(0);
  });

  it('shows the top of a list that is sorted anew', async () => {
    await window.press('Home');
    await button('Name and latest title').click();
    expect(await underCursor()).toBe('2');
    await button('Rank').click();
  });

  it('opens one person and decides one person with a double click', async () => {
    const { page } = window;
    await doubleClick(row('Ottoline'), page.getByRole('heading', { name: 'Must-haves' }));
    expect(await page.evaluate(() => String(getSelection()))).toBe('');
    await doubleClick(button('Advance'), page.getByText('2 of 5'));
    await window.press('m');
    await window.sees('Marked maybe: Łukasz');
  });

  it('loses no letter of a note, however soon it is typed, nor to a click beside it', async () => {
    const { page } = window;
    const focused = await page.evaluate(async () => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', bubbles: true }));
      await Promise.resolve();
      return document.activeElement?.ariaLabel;
    });
    expect(focused).toBe('Note');
    await page.keyboard.insertText('Call after five');
    await page.mouse.click(5, 400);
    await button('Save note').click();
    await window.sees('Note saved');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('keeps the end of a note that is typed faster than the backend answers', async () => {
    const { page } = window;
    const waiting: Route[] = [];
    await page.route(/drafts\.keep/, (route) => waiting.push(route));
    await window.press('n');
    await page.keyboard.type('Rang twice');
    await expect.poll(() => waiting.length).toBe(1);
    await waiting[0].continue();
    await expect.poll(() => waiting.at(-1)?.request().postData()).toContain('Rang twice');
    await page.unroute(/drafts\.keep/);
    await page.getByRole('textbox', { name: 'Note' }).clear();
    await button('Cancel').click();
  });

  it('says whose decision was not saved', async () => {
    await window.page.route('**/decisions.decide*', (request) => request.abort(), { times: 1 });
    await window.press('a');
    await expect.poll(() => window.page.getByText(/^“Advanced: \S+ \S+” was not saved/).count()).toBe(1);
    await button('Dismiss').click();
  });

  it('takes R and a digit for several people too', async () => {
    await window.press('Escape');
    await row('Barnaby').waitFor();
    await window.press('End', 'x', 'k', 'x', 'r', '2');
    expect(await window.page.getByLabel('Reason').inputValue()).toBe('Too little experience');
    await window.press('Enter');
    await window.sees('Rejected: 2 people');
  });

  it('offers those marked maybe when a round begins', async () => {
    await link('Rounds').click();
    await button('Next round').click();
    await button('Begin with 1 person').waitFor();
    await window.page.getByRole('checkbox', { name: 'Łukasz' }).check();
    // A file that arrives makes the window ask for the proposal again, which must not swallow the click.
    let hold: (route: Route) => void;
    const asked = new Promise<Route>((resolve) => (hold = resolve));
    await window.page.route(/screening\.propose/, (route) => hold(route), { times: 1 });
    writeFileSync(join(applicants, 'letter.txt'), coverLetterOf('Ines Harrowgate'));
    const held = await asked;
    await button('Begin with 2 people').click();
    await window.sees('Phone screen has begun');
    await held.continue();
    await window.sees('Phone screen: 2 people');
    await expect.poll(() => window.page.getByRole('main').innerText()).toContain('Łukasz');
  });

  it('closes a job, keeps it closed after a restart, and reopens it', async () => {
    const choose = async (name) => {
      await button('More for this job').click();
      await window.page.getByRole('menuitem', { name }).click();
    };
    await choose('Close this job');
    await button('1 closed').waitFor();
    await window.restart();
    await button('1 closed').waitFor();
    expect(await link('Pipe Welder').count()).toBe(0);
    await button('1 closed').click();
    await link('Pipe Welder').click();
    await choose('Reopen this job');
    await button('1 closed').waitFor({ state: 'detached' });
    await window.page.getByRole('menu').waitFor({ state: 'detached' });
    await window.press('u');
    await window.sees('Undone: Job reopened');
    await choose('Reopen this job');
    await button('1 closed').waitFor({ state: 'detached' });
  });

  it('says so when an ad that is pasted again leads to the earlier job', async () => {
    await link('New job').click();
    await window.page.getByRole('textbox', { name: 'Job description' }).fill(WELDER_AD);
    await button('Rank resumes').click();
    await window.sees('You had this ad already');
    await row('Ottoline').waitFor();
    expect(await link('Pipe Welder').count()).toBe(1);
  });

  it('opens a person from the palette with Enter, and saves their resume', async () => {
    const { page } = window;
    await window.press('ControlOrMeta+k');
    await page.getByRole('textbox', { name: 'Find or do' }).fill('Perpetua');
    await page.locator('[data-action]', { hasText: 'Perpetua Vandersloot' }).waitFor();
    await window.press('Enter');
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save a copy').click()]);
    expect(download.suggestedFilename()).toBe('perpetua.txt');
    expect(readFileSync(await download.path(), 'utf8')).toBe(WELDERS['perpetua.txt']);
    expect(window.faults).toEqual([]);
  });
});
