import { readFileSync } from 'node:fs';
import PostalMime from 'postal-mime';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { browserPath, openWindow, type Window } from './window.ts';

describe.skipIf(!browserPath)('the pipeline', () => {
  let window: Window;
  const button = (name: string) => window.page.getByRole('button', { name, exact: true });
  const cardsIn = (stage: string) => window.page.getByRole('region', { name: stage, exact: true }).getByRole('button');

  beforeAll(async () => {
    window = await openWindow();
    await window.trySample();
    await window.page.getByRole('link', { name: 'Pipeline' }).click();
    await window.sees('16 applications are from the sample');
  });
  afterAll(() => window?.close());

  it('moves a dragged card, and takes the move back', async () => {
    await cardsIn('Final').dragTo(window.page.getByRole('heading', { name: 'Offer' }));
    await cardsIn('Offer').nth(1).waitFor();
    expect(await cardsIn('Final').count()).toBe(0);
    await button('Undo').click();
    await cardsIn('Final').waitFor();
  });

  it('holds a follow-up for approval across a reload, then saves it, which makes the card fresh', async () => {
    const { page, press, sees, violations } = window;
    expect(await cardsIn('Offer').innerText()).toContain('Stale, 12 days');
    await button('Weekly review').click();
    await page.getByRole('region', { name: 'Do first' }).getByRole('button').first().click();
    await sees('So far');
    expect(await violations()).toEqual([]);
    await press('f');
    await page.getByLabel('Text', { exact: true }).fill('Any news on <b>our offer</b>?');
    await button('Review').click();
    await sees('Approve this follow-up?');

    await page.reload();
    await button('Review it').click();
    await sees('Any news on <b>our offer</b>?');
    await button('Edit').click();
    await page.getByLabel('Subject').fill('Our offer');
    await button('Review').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button('Approve and save').click()]);
    const letter = await PostalMime.parse(readFileSync(await download.path()));
    expect([letter.subject, letter.text?.trim()]).toEqual(['Our offer', 'Any news on <b>our offer</b>?']);
    await cardsIn('Offer').getByText('Today').waitFor();
  });

  it('charts the outcomes with their counts', async () => {
    const { page, violations } = window;
    await page.getByText('Charts', { exact: true }).click();
    const hired = page.getByRole('region', { name: 'Funnel' }).getByRole('row', { name: 'Hired' });
    expect(await hired.innerText()).toMatch(/1\s+6% of 16/);
    expect(await violations()).toEqual([]);
  });

  it("removes the sample in one click, and keeps the user's own application", async () => {
    const { page, sees, faults } = window;
    await button('Log an application').click();
    await page.getByLabel('Name').fill('naledi');
    await page.getByLabel('Job title').fill('Ward Sister');
    await sees(/Naledi Thornquist, Registered/);
    await button('Log it').click();
    await sees('So far');
    await button('Remove the sample').click();
    await sees('1 open · 0 stale · 0 finished');
    expect(await cardsIn('Resume review').allInnerTexts()).toEqual([expect.stringContaining('Ward Sister')]);
    expect(faults).toEqual([]);
  });
});
