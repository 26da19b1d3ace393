import { describe, expect, it, onTestFinished } from 'vitest';
import { WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { addMember, serveHistory } from '../support/team.ts';
import { filesHolding } from '../support/workspace.ts';
import { browserPath, openWindow } from './window.ts';

async function openMember() {
  const window = await openWindow();
  onTestFinished(window.close);
  const { page } = window;
  const button = (name: string) => page.getByRole('button', { name }).first();
  return {
    ...window,
    button,
    row: (name: string) => page.getByRole('row', { name }),
    go: (name: string) => page.getByRole('link', { name }).first().click(),
    async test(address: string, token: string) {
      await page.getByLabel('Address', { exact: true }).fill(address);
      await page.getByLabel('Token', { exact: true }).fill(token);
      await page.getByRole('dialog').getByRole('button', { name: 'Test' }).click();
    },
    async addCriterion(text: string) {
      await page.getByLabel('New criterion').fill(text);
      await window.press('Enter');
    },
  };
}

describe.skipIf(!browserPath)('a team', () => {
  it('has two members work on one job, each in a browser of their own', { timeout: 400_000 }, async () => {
    const there = scratchFolder();
    const tokens = { Ana: await addMember(there, 'Ana'), Ben: await addMember(there, 'Ben') };
    const [server, ana, ben] = await Promise.all([serveHistory(there), openMember(), openMember()]);

    for (const [name, member] of Object.entries({ Ana: ana, Ben: ben })) {
      await member.go('Settings');
      await member.button('Join a team').click();
      if (member === ben) {
        await member.test(server.address, 'mistyped');
        await member.sees('refused the token');
      }
      await member.test(server.address, tokens[name]);
      await member.sees(`You would join as ${name}`);
      await member.page.getByRole('button', { name: 'Join', exact: true }).click();
      await member.page.waitForEvent('load');
      await member.sees(`You are in a team, as ${name}`);
    }
    await ben.sees('Shared with your team');

    // Only Ana has the folder.
    await ana.backend().client.screening.start.mutate({ text: WELDER_AD, folders: [scratchFolder(WELDERS)] });
    for (const member of [ana, ben]) {
      await member.go('Pipe Welder');
      await member.row('Barnaby').waitFor();
    }
    await ben.row('Ottoline').click();
    await ben.sees('stainless pipe for dairy plants');
    await ben.press('a');
    await ben.sees('Advanced: Ottoline');
    await ana.row('Ottoline').getByText('Advanced · Ben').waitFor();

    await ana.press('End', 'm');
    await ana.sees('Marked maybe: Barnaby');
    await ben.press('n');
    await ben.page.keyboard.insertText('Call after five');
    await ben.button('Save note').click();
    await ana.page.getByRole('img', { name: 'Ben: Call after five' }).waitFor();
    await ana.press('u');
    await ana.sees('Undone: Marked maybe');
    await ana.press('u');
    await ana.sees('There is nothing to undo');
    await ben.sees('Ben: Call after five');

    for (const member of [ana, ben]) await member.go('Criteria');
    await ben.addCriterion('Orbital welding');
    await ana.addCriterion('Rigging');
    await ana.button('Save and rank').click();
    await ben.sees('Ana changed the criteria while you were editing');
    await ben.button('Save and rank').click();
    await ben.sees('your edit was not saved. “Rigging” was added as a must-have.');
    await ben.button('Dismiss').click();
    await ben.button('Keep my edits').click();
    await ben.button('Save and rank').click();
    await ana.sees('Orbital welding');
    await ana.sees('Version 3');
    await ana.sees('Rigging');

    await ben.go('Ranking');
    await ben.row('Barnaby').waitFor();
    const { privacy, people } = ana.backend().client;
    const [barnaby] = (await people.find.query({ name: 'Barnaby Oyelowo' })).candidates;
    await privacy.erase.mutate({ candidateIds: [barnaby.id] });
    await ben.row('Barnaby').waitFor({ state: 'detached' });
    await expect.poll(() => filesHolding(ben.workspace, 'Oyelowo')).toEqual([]);

    await server.kill();
    await ben.sees(`${server.address} does not answer`);
    await ben.press('End', 'm');
    await ben.sees(/“Marked maybe: Perpetua Vandersloot” was not saved/);
    await serveHistory(there, ['--port', new URL(server.address).port]);
    await ben.page.getByRole('contentinfo').getByText('does not answer').waitFor({ state: 'detached' });
    expect(await ben.row('Perpetua').innerText()).not.toContain('Marked maybe');

    await ana.button('More for this job').click();
    await ana.page.getByRole('menuitem', { name: 'Close this job' }).click();
    await ben.button('1 closed').waitFor();
    expect([...ana.faults, ...ben.faults]).toEqual([]);
  });
});
