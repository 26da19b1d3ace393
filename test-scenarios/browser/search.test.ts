import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { modelForTests } from '../support/model.ts';
import { browserPath, openWindow, type Window } from './window.ts';

const model = await modelForTests();

describe.skipIf(!browserPath)('searching the library', () => {
  let window: Window;
  const box = () => window.page.getByRole('searchbox', { name: 'Search the library' });
  const hits = () => window.page.getByRole('list', { name: 'People found' }).getByRole('listitem');
  beforeAll(async () => {
    window = await openWindow();
    await window.trySample();
    await window.page.getByRole('link', { name: 'Library', exact: true }).click();
    await box().waitFor();
  });
  afterAll(() => window?.close());

  it('counts and highlights as one types, with synonyms that can be turned off', async () => {
    const { page, press, sees } = window;
    await press('/');
    await page.keyboard.type('basic-cardiac-life-support');
    await hits().locator('mark', { hasText: 'BLS' }).first().waitFor();
    await sees('Also finding');
    await page.getByRole('switch', { name: 'Synonyms' }).click();
    await sees('Nobody matches');
    await page.getByRole('button', { name: 'Use synonyms' }).click();
    await hits().first().waitFor();
  });

  it('opens a whole resume beside the list, with its matches marked', async () => {
    await hits().first().getByRole('button').first().click();
    await window.page.getByRole('region', { name: 'Resume' }).locator('mark').first().waitFor();
    expect(await window.violations()).toEqual([]);
  });

  it('says where a query is malformed, and keeps the last results meanwhile', async () => {
    await box().fill('BLS AND (icu');
    await window.sees('The bracket at character 9 is never closed');
    expect(await hits().count()).toBeGreaterThan(0);
  });

  it('finds more people like one, and adds them to a job, by keyboard', async () => {
    const { page, press, sees } = window;
    await box().fill('oyelaran');
    await sees(/^1 of \d+ people/);
    await hits().getByText('Beatrix Oyelaran').waitFor();
    await press('Enter', 'l');
    await hits().getByText('Anselm Whitlock').waitFor();
    expect(await box().inputValue()).toContain('title:');
    await press('x', 'j', 'x', 'a');
    await page.getByRole('menuitem').first().click();
    await sees(/^Added 2 people to /);
    await page.reload();
    await hits().getByText('Anselm Whitlock').waitFor();
    await hits().first().getByRole('checkbox').focus();
    await press('ControlOrMeta+a');
    await sees(/\d+ people selected/);
  });

  it('leaves a search behind: the Library opens on its files, and Back returns to the search', async () => {
    const { page, sees } = window;
    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('link', { name: 'Library', exact: true }).click();
    await sees('Every file that was found');
    await page.goBack();
    await page.goBack();
    await hits().getByText('Anselm Whitlock').waitFor();
    await page.getByRole('button', { name: 'Clear the search' }).click();
    await sees('Every file that was found');
    expect(window.faults).toEqual([]);
  });

  it('takes a fact on a call, then shows it as a column and filters by it, in the ranking and the library', async () => {
    const { page, sees } = window;
    async function showOnly(fact, choice) {
      await page.getByRole('button', { name: 'Facts', exact: true }).click();
      await page.getByRole('checkbox', { name: fact, exact: true }).check();
      await page.getByRole('combobox', { name: `Filter by: ${fact}` }).click();
      await page.getByRole('option', { name: choice }).click();
    }
    await page.getByRole('navigation').getByRole('link', { name: /ICU/ }).click();
    await page.getByRole('table', { name: 'Ranking' }).getByRole('row').nth(1).click();
    await page.getByRole('link', { name: 'Call sheet' }).click();
    await page.getByLabel('How soon could you start?').fill('two weeks');
    await expect.poll(() => window.backend().client.drafts.all.query()).toMatchObject([{ text: 'two weeks' }]);
    await page.reload();
    await page.getByLabel('How soon could you start?').press('Enter');
    await page.getByRole('img', { name: 'Answered' }).waitFor();

    await page.getByRole('link', { name: 'Ranking', exact: true }).click();
    await showOnly('Notice', 'Within 15 days');
    await page.getByRole('cell', { name: 'two weeks' }).waitFor();
    expect(await window.rowCount()).toBe(1);
    expect(await window.violations()).toEqual([]);

    await page.getByRole('link', { name: 'Library', exact: true }).click();
    await showOnly('Notice', 'Within a month');
    await page.reload();
    await sees(/^1 of \d+ people/);
    await hits().getByText('two weeks').waitFor();
    expect(window.faults).toEqual([]);
  });

  it.skipIf(!model)(
    'searches by meaning once the library has been prepared, and marks the passage',
    async () => {
      const { page, press, sees } = window;
      const { client } = window.backend();
      await page.getByRole('link', { name: 'Settings' }).click();
      await page.getByRole('link', { name: 'Library', exact: true }).click();
      await sees('Every file that was found');
      await press('m');
      await page.keyboard.type('looking after people on breathing machines');
      await sees('Search by meaning needs the meaning model');
      await client.settings.change.mutate({ embeddings: true });
      // At its low priority, it gives way to the other tests.
      await expect.poll(() => client.search.waiting.query(), { interval: 500, timeout: 300_000 }).toBe(0);
      await page.reload();
      await sees('people, the nearest first');
      await hits()
        .getByText(/ventilat/i)
        .first()
        .click();
      await page
        .getByRole('region', { name: 'Resume' })
        .locator('mark', { hasText: /ventilat/i })
        .waitFor();
      expect(window.faults).toEqual([]);
    },
    360_000,
  );
});
