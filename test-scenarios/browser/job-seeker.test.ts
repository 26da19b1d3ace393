import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { POSTINGS, RESUME } from '../seeker/postings.ts';
import { scratchFolder } from '../support/scratch.ts';
import { browserPath, openWindow, type Window } from './window.ts';

describe.skipIf(!browserPath)('a job seeker', () => {
  let window: Window;
  const button = (name: string) => window.page.getByRole('button', { name, exact: true });
  const postings = () => window.page.getByRole('list', { name: 'Postings' }).getByRole('listitem');

  beforeAll(async () => {
    window = await openWindow();
  });
  afterAll(() => window?.close());

  it('drops their resume on the first screen, states their circumstances, and gets a verdict on ten postings', async () => {
    const { page, drop, sees, violations } = window;
    await drop([RESUME], await page.getByText('Looking for a job yourself?').boundingBox());
    await page.getByLabel('Location').fill('Seattle, WA');
    await page.getByLabel('Languages').fill('English (native), German (basic)');
    await page.getByRole('combobox', { name: 'Work authorisation' }).fill('I need sponsorship');
    await button('Save').click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    const folder = scratchFolder(POSTINGS);
    const files = Object.keys(POSTINGS).map((name) => join(folder, name));
    await drop(files, await page.getByText('Now add some postings').boundingBox());
    await sees('Inbox 10');

    expect(await postings().first().innerText()).toMatch(/React Developer.*Go/s);
    await postings().getByText('UI Developer').click();
    await page
      .getByRole('region', { name: 'Posting', exact: true })
      .getByRole('heading', { name: 'UI Developer' })
      .waitFor();
    expect(await postings().filter({ hasText: 'UI Developer' }).innerText()).toMatch(/Blocker.*No go/s);
    expect(await violations()).toEqual([]);
  });

  it('dismisses one posting and tracks another, by keys', async () => {
    const { press, sees } = window;
    await press('d');
    await sees('Dismissed 1');
    await postings().first().click();
    await press('t');
    await sees('React Developer: in your pipeline');
    await sees('Inbox 8');
  });

  it('cannot save an inflated cover note, saves an honest one, and finds it on the board after a restart', async () => {
    const { page, press, sees, restart, violations, faults } = window;
    await press('2');
    await button('Stage, notes and cover note').click();
    await button('Cover note').click();
    await sees('The resume bears out every claim');
    const note = page.getByLabel('Text', { exact: true });
    const draft = await note.inputValue();
    expect(draft).toMatch(/^I am applying for the React Developer role at Quillfeather.*\nGaps: /s);

    await note.fill(`I use Kubernetes daily.\n\n${draft}`);
    await sees('The resume does not show “Kubernetes”');
    expect(await button('Save as a note').isDisabled()).toBe(true);
    expect(await violations()).toEqual([]);
    await note.fill(`I am eager to learn Kubernetes.\n\n${draft}`);
    await button('Save as a note').click();
    await sees('Note saved');

    await restart();
    await page.getByRole('link', { name: 'Pipeline' }).click();
    await page.getByRole('button', { name: 'Quillfeather' }).click();
    await sees('I am eager to learn Kubernetes.');
    expect(await page.getByRole('link', { name: 'New job' }).count()).toBe(0);
    expect(faults).toEqual([]);
  });
});
