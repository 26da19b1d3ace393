import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { browserPath, NURSE_AD, openWindow, SAMPLE_RESUMES, type Window } from './window.ts';

// Each test carries on from the one before it. None touches the mouse.
describe.skipIf(!browserPath)('a whole day by keyboard', () => {
  let window: Window;
  beforeAll(async () => {
    window = await openWindow();
  });
  afterAll(() => window?.close());

  const type = (text) => window.page.keyboard.insertText(text);
  const focusIs = (selector) => window.page.locator(`${selector}:focus`).waitFor();
  const dialogCloses = () => window.page.getByRole('dialog').waitFor({ state: 'detached' });
  const heading = (name) => window.page.getByRole('heading', { name }).waitFor();
  const row = (name) => window.page.getByRole('row', { name }).waitFor();
  const score = async () =>
    Number(
      await window.page
        .getByText(/^\d+\.\d$/)
        .first()
        .innerText(),
    );

  async function command(words) {
    await window.press('ControlOrMeta+k');
    await focusIs('input');
    await type(words);
    await window.page.locator('[data-action][data-selected]', { hasText: words }).waitFor();
    await window.press('Enter');
  }

  async function search(words) {
    await window.page.getByRole('table').waitFor();
    await window.press('/');
    await type(words);
    await window.press('Enter');
  }

  async function beginRound(name, size) {
    await window.press('4');
    await heading('Rounds');
    await window.press('g');
    await focusIs(`button:has-text("Begin with ${size}")`);
    await window.press('Enter');
    await dialogCloses();
    await heading(`${name}: ${size}`);
  }

  it('imports a folder and a job', async () => {
    const { page, press, sees } = window;
    await sees('Who fits the job?');
    await command('Add a folder');
    await focusIs('[aria-label="Folder"]');
    await type(SAMPLE_RESUMES);
    await press('Enter');
    await page.getByRole('checkbox', { checked: true }).waitFor();
    await focusIs('textarea');
    await type(NURSE_AD);
    await press('ControlOrMeta+Enter');
    await page.getByText('Words only', { exact: true }).waitFor();
    await expect.poll(window.rowCount).toBeGreaterThan(20);
  });

  it('adds something that the ad has and the criteria lack, and takes that back', async () => {
    const { page, press } = window;
    await press('2');
    await heading('Must-haves');
    await command('Show or hide what is not scored');
    const offered = page.getByRole('region', { name: 'Left for the interview' }).getByRole('button');
    const wording = await offered.first().innerText();
    const added = page.getByRole('region', { name: 'Must-haves' }).getByText(wording);
    await offered.nth(1).press('Enter');
    await added.waitFor();
    expect(await offered.nth(1).innerText()).toBe('Added');
    await press('u');
    await added.waitFor({ state: 'detached' });
  });

  it('previews an edit of the criteria, refuses an unlawful one, and saves a new version', async () => {
    const { press, sees } = window;
    await press('2');
    await heading('Must-haves');
    await press('j', 'j');
    await expect.poll(window.highlighted).toContain('At least 2 years');
    await press('m', 'a');
    await type('under 30 years old');
    await press('Enter');
    await sees('cannot be a criterion');
    await press('ControlOrMeta+a');
    await type('Trauma nursing');
    await press('Enter');
    await sees('Understood as');
    await sees(/moves? up/);
    expect(await window.violations()).toEqual([]);
    await press('ControlOrMeta+s');
    await sees('Version 2');
    await sees('Criteria saved');
  });

  it('decides, gives a reason, takes it back and notes', async () => {
    const { press, sees } = window;
    await press('1');
    await row('Naledi Thornquist');
    await press('Enter');
    await sees(/^1 of \d+$/);
    await press('a', 'a', 'r', '5');
    await sees('Rejected: ');
    await sees(/^4 of \d+$/);
    await press('u');
    await sees('Undone: Rejected');
    await sees(/^3 of \d+$/);
    await press('a', 'Escape');
    await search('Naledi');
    await row(/Naledi Thornquist.*Advanced/);
    await press('n');
    await focusIs('textarea');
    await type('Can start in <b>March</b>');
    await press('ControlOrMeta+Enter');
    await sees('Note saved');
    await dialogCloses();
    await press('Enter');
    await sees('Can start in <b>March</b>');
    expect(await window.page.getByText('Advanced', { exact: true }).count()).toBe(1);
  });

  it('scores a person again after a correction', async () => {
    const { press, sees } = window;
    await press('Escape');
    await search('Yusuf');
    await press('Enter');
    await heading('Must-haves');
    const before = await score();
    await press('e', 'e', 'e', 'e', 'e', 's');
    await focusIs('[value="met"]');
    await press('Enter');
    await sees('Set by you');
    await expect.poll(score).toBeGreaterThan(before);
    await dialogCloses();
    await press('d');
    await focusIs('input');
    await press('Tab');
    await type('Charge Nurse, ICU');
    await press('Enter');
    await sees('Charge Nurse, ICU · set by you');
    await dialogCloses();
    await press('a');
    await sees('Advanced: Yusuf');
  });

  it('hides the name and contacts in blind mode', async () => {
    const { page, press } = window;
    await press('b');
    await heading(/Candidate C-\d+/);
    await heading('Must-haves');
    expect(await page.getByRole('main').innerHTML()).not.toMatch(/yusuf|lindqvist|555/i);
    await press('b');
    await heading('Yusuf Lindqvist');
  });

  it('compares two people, and shows who is one must-have short', async () => {
    const { press, sees } = window;
    await press('Escape');
    await window.page.getByRole('table').waitFor();
    await press('/', 'Backspace', 'Enter', 'Home', 'x', 'j', 'x', 'c');
    await sees('Comparing 2 people');
    expect(await window.violations()).toEqual([]);
    await press('w');
    await sees('Why Naledi Thornquist is above');
    await press('3');
    await sees(/only this$/);
    expect(await window.violations()).toEqual([]);
  });

  it('takes those who were advanced into a round with a criterion of its own', async () => {
    const { press, sees } = window;
    await beginRound('Phone screen', '4 people');
    await press('2');
    await heading('Must-haves');
    await press('a');
    await type('ECMO');
    await press('Enter');
    await sees('From Phone screen');
    await press('ControlOrMeta+s');
    await sees('Version 3');
    await press('4');
    await sees('ECMO');
    expect(await window.violations()).toEqual([]);
  });

  it('counts what was said on a call', async () => {
    const { press, sees } = window;
    await press('q');
    await sees('Gap · Trauma nursing');
    const before = await score();
    await press('e');
    await type('Two years in a trauma unit.');
    expect(await window.violations()).toEqual([]);
    await press('Tab', 'Enter');
    await sees('Answer saved and scored');
    await expect.poll(score).toBeGreaterThan(before);
    await press('a');
    await sees('Advanced: Naledi');
  });

  it('returns to the same place after a restart, with nothing lost', async () => {
    const { page, press, sees } = window;
    const { hash } = new URL(page.url());
    await expect.poll(() => readFileSync(join(window.workspace, 'settings.json'), 'utf8')).toContain(hash.slice(1));
    await window.restart();
    await heading('Questions to ask');
    expect(new URL(page.url()).hash).toBe(hash);
    await press('k');
    await heading('Naledi Thornquist');
    await sees('Two years in a trauma unit.');
    await press('j', 'a');
    await sees('Advanced: ');
  });

  it('proposes the best when nobody was advanced, and recommends in the last round', async () => {
    await beginRound('Interview', '2 people');
    await beginRound('Final', '2 people');
    await window.page
      .getByRole('listitem')
      .filter({ hasText: /Naledi.*Ask first/ })
      .waitFor();
    await window.press('q');
    await heading('Recommendation');
    expect(await window.page.getByRole('region', { name: 'Recommendation' }).innerText()).toMatch(
      /Strengths.*Gaps.*Open questions.*ECMO/is,
    );
  });

  it('tells the whole day in a history', async () => {
    await window.press('h');
    await window.sees('Resume added');
    const history = () => window.page.getByRole('dialog').innerText();
    for (const told of [
      'Final',
      'Interview',
      'Said on call about “Trauma nursing”',
      'Can start in',
      'Advanced',
      'earlier rankings',
    ]) {
      await expect.poll(history).toContain(told);
    }
    expect(await window.violations()).toEqual([]);
    expect(window.faults).toEqual([]);
  });
});
