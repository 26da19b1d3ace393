import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openProvider, type Provider } from '../conversations/provider.ts';
import { browserPath, openWindow, type Window } from './window.ts';

describe.skipIf(!browserPath)("the assistant's panel", () => {
  let window: Window;
  let provider: Provider;
  const button = (name: string) => window.page.getByRole('button', { name, exact: true });
  const chat = () => window.page.getByRole('log', { name: 'Conversation' });
  async function say(message: string) {
    await button('Send').waitFor();
    await window.page.getByRole('textbox', { name: 'Message' }).fill(message);
    await window.press('Enter');
  }
  beforeAll(async () => {
    [window, provider] = await Promise.all([openWindow(), openProvider()]);
    await window.trySample();
  });
  afterAll(() => {
    provider?.close();
    return window?.close();
  });

  it('answers about the open job, names its tools, and declines what it must', async () => {
    await window.press('ControlOrMeta+j');
    await button('Show the top five').click();
    await chat().getByRole('link', { name: 'Naledi Thornquist' }).waitFor();
    await chat().getByText('get ranking').waitFor();
    await say('only the <b>younger</b> ones');
    await chat().getByText('Declined').waitFor();
    await chat().getByText('only the <b>younger</b> ones').waitFor();
  });

  it('changes the criteria, and starts a round only once that is approved', async () => {
    await say('add Spanish as a nice-to-have');
    await chat().getByText('Saved:').waitFor();
    await say('move the top three to the next round');
    await window.page.getByRole('region', { name: 'Waiting for your approval' }).waitFor();
    expect(await window.violations()).toEqual([]);
    expect(await window.rowCount()).toBeGreaterThan(3);
    await button('Approve').click();
    await window.page.getByRole('navigation', { name: 'Stages' }).getByRole('button', { name: /\D3$/ }).click();
    await expect.poll(window.rowCount).toBe(3);
  });

  it('takes a model in Settings, and never gets its key back', async () => {
    const { page, sees } = window;
    await page.getByRole('link', { name: 'Settings' }).click();
    await button('Choose a model').click();
    await page.getByRole('textbox', { name: 'Address', exact: true }).fill(provider.address);
    await page.getByRole('textbox', { name: 'Model', exact: true }).fill('stand-in');
    await page.getByLabel('Key', { exact: true }).fill('a-key-for-the-test');
    provider.will([{ status: 401 }, { call: 'search_jobs' }, 'None.']);
    await button('Test').click();
    await sees('refused the key');
    await button('Test').click();
    await sees('The model called a tool');
    await button('Save').click();
    await button('Change model').waitFor();
    expect(JSON.stringify(await window.backend().client.assistant.provider.query())).not.toContain('a-key');
    expect(JSON.stringify(await window.backend().client.settings.read.query())).not.toContain('a-key');
  });

  it('offers a second opinion, and gives a clear notice when the model fails', async () => {
    provider.will([{ call: 'second_opinion' }, ...Array(10).fill({ call: 'answer', args: { opinions: [] } })]);
    await button('Things to ask').click();
    await window.page.getByRole('menuitem', { name: 'Get a second opinion on the shortlist' }).click();
    await chat().getByText('The model looked at').waitFor();
    provider.will([{ status: 429 }]);
    await say('show the top two');
    await chat().getByText('limiting requests').waitFor();
  });

  it('stops an answer that does not come, and links to a person', async () => {
    provider.will([{ hangs: true }]);
    await say('hello');
    await expect.poll(() => provider.received.length).toBe(1);
    await button('Stop').click();
    await button('Send').waitFor();
    await chat().getByRole('link', { name: 'Naledi Thornquist' }).last().click();
    await window.page.getByRole('heading', { name: 'Naledi Thornquist' }).waitFor();
    expect(window.faults).toEqual([]);
  });
});
