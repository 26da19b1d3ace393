import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { resumeOf, STRONG, WELDER_AD } from '../support/applicants.ts';
import { temporaryFolder } from '../support/scratch.ts';
import { browserPath, openWindow, type Window } from './window.ts';

const GIVEN_NAMES = ['Ada', 'Bram', 'Cleo', 'Dev', 'Elin', 'Farid', 'Greta', 'Hugo'];
/** Each family is a worse fit than the one before. */
const FAMILIES = {
  Quill: { work: STRONG },
  Okoro: { work: STRONG.slice(0, 1) },
  Marsh: { title: 'Welder', work: ['MIG welding of trailer frames.'] },
  Anand: { title: 'Fitter', work: ['Assembled pumps.'] },
  Pereira: { title: 'Pastry Chef', work: ['Laminated dough for a hotel.'] },
};

// Each test carries on from the one before it.
describe.skipIf(!browserPath)('from 40 applicants to a hire, with more arriving in every round', () => {
  let window: Window;
  let applicants: string;
  const button = (name) => window.page.getByRole('button', { name, exact: true });
  const link = (name) => window.page.getByRole('link', { name, exact: true });
  const row = (name) => window.page.getByRole('row', { name });
  const tabs = () => window.page.getByRole('navigation', { name: 'Stages' });
  const showStage = (name) => tabs().getByRole('button', { name }).click();
  const type = (text) => window.page.keyboard.insertText(text);
  const dialogCloses = () => window.page.getByRole('dialog').waitFor({ state: 'detached' });
  const apply = (name, more) => writeFileSync(join(applicants, `${name}.txt`), resumeOf(name, more));

  async function expectCounts(expected) {
    const counted = async () =>
      (await tabs().getByRole('button').allTextContents()).filter((tab) => !tab.endsWith(' 0'));
    await expect.poll(counted).toEqual(Object.entries(expected).map(([stage, size]) => `${stage} ${size}`));
  }

  /** A late applicant, who is better than all the early ones, is found at the top of the first round. */
  async function arrives(name) {
    apply(name, { work: [...STRONG, 'Hold a forklift certification.'] });
    await link('Ranking').click();
    await expect
      .poll(async () => {
        await showStage('Resume review');
        return window.page.getByRole('row').nth(1).innerText();
      })
      .toContain(name);
    await window.press('Home');
  }

  async function nextRound(confirm) {
    await link('Rounds').click();
    await button('Next round').click();
    await button(confirm).click();
    await dialogCloses();
  }

  beforeAll(async () => {
    applicants = temporaryFolder();
    for (const [family, more] of Object.entries(FAMILIES))
      for (const given of GIVEN_NAMES) apply(`${given} ${family}`, more);
    window = await openWindow();
  });
  afterAll(async () => {
    await window?.close();
    rmSync(applicants, { recursive: true });
  });

  it('keeps a pasted ad through a look at another screen, and ranks', async () => {
    const { page } = window;
    await page.getByRole('textbox', { name: 'Job description' }).fill(WELDER_AD);
    await link('Settings').click();
    await window.sees('Synonyms');
    await page.goBack();
    await button('Choose a folder').click();
    await page.getByLabel('Folder', { exact: true }).fill(applicants);
    await window.press('Enter');
    await page.getByRole('checkbox', { checked: true }).waitFor();
    await button('Rank resumes').dblclick();
    await page.getByText('Words only', { exact: true }).waitFor();
    await expectCounts({ Everybody: 40, 'Resume review': 40 });
  });

  it('marks four, begins the phone screen with them, and takes that back and does it again', async () => {
    await showStage('Resume review');
    await window.press('a', 'a', 'a', 'a');
    await window.sees('Advanced: Dev Quill');
    await expectCounts({ Everybody: 40, 'Resume review': 40 });
    await nextRound('Begin with 4 people');
    await window.press('u');
    await window.sees('Undone: Advanced to Phone screen · 4 people');
    await window.sees('Resume review: 40 people');
    await nextRound('Begin with 4 people');
    await window.sees('Phone screen: 4 people');
  });

  it('moves a late applicant into the phone screen at once, and only once', async () => {
    await arrives('Ines Harrowgate');
    await button('Advance').dblclick();
    await window.sees('Advanced to Phone screen: Ines Harrowgate');
    await window.press('Home', 'a');
    await window.sees('Nothing changed: 1 in Phone screen already');
    await expectCounts({ Everybody: 41, 'Resume review': 36, 'Phone screen': 5 });
    expect(await window.violations()).toEqual([]);
  });

  it('keeps an unsaved answer and an unsaved rewording through a quit, and the answer through the rewording', async () => {
    const { page, press, sees } = window;
    await showStage('Phone screen');
    await link('Criteria').click();
    await page.getByRole('button', { name: /^Forklift certification/ }).click();
    await page.getByLabel('Wording').fill('Forklift licence');
    await link('Rounds').click();
    await button('Call sheet for Ada Quill').click();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Forklift certification' })
      .getByRole('button', { name: 'Answer' })
      .click();
    await type('Passed it in May.');
    await expect
      .poll(() => window.backend().client.drafts.all.query())
      .toContainEqual(expect.objectContaining({ text: 'Passed it in May.' }));
    await expect.poll(() => readFileSync(join(window.workspace, 'settings.json'), 'utf8')).toContain('/rounds/C-');

    await window.restart();
    expect(await page.getByLabel('What they said').inputValue()).toBe('Passed it in May.');
    await button('Met').dblclick();
    await sees('Answer saved and scored');
    await link('Criteria').click();
    await sees('Forklift licence');
    await press('ControlOrMeta+s');
    await sees('Criteria saved');
    await link('Ranking').click();
    await row('Ada Quill').click();
    await sees('Given for the earlier wording “Forklift certification”');
    await press('u');
    await sees('Undone: Criteria saved as version 2');
    await press('u');
    await sees('Undone: Said on call about “Forklift certification” · Ada Quill');
    await press('u');
    await sees('Undone: Advanced to Phone screen · Ines Harrowgate');
    await link('Ranking').click();
    await showStage('Resume review');
    await press('Home', 'a');
    await sees('Advanced to Phone screen: Ines Harrowgate');
  });

  it('goes on to the interview and the final, and a late applicant catches up', async () => {
    const { press, sees } = window;
    await showStage('Phone screen');
    await press('Home', 'a', 'a', 'a', 'r', '7');
    await sees('Rejected: Cleo Quill');
    await nextRound('Begin with 3 people');
    await arrives('Kofi Adjei');
    await press('v');
    await window.page.getByLabel('To', { exact: true }).selectOption('Interview');
    await window.page.getByRole('dialog').getByRole('button', { name: 'Move' }).click();
    await sees('Kofi Adjei: Interview');
    await showStage('Interview');
    await press('Home', 'a', 'a');
    await sees('Advanced: Kofi Adjei');
    await nextRound('Begin with 2 people');
    await sees('Recommended');
    await arrives('Marta Szabo');
    await expectCounts({ Everybody: 43, 'Resume review': 37, 'Phone screen': 1, Interview: 2, Final: 2, Rejected: 1 });
  });

  it('hires one, and a rejection of everybody leaves the hire and those further on alone', async () => {
    const { press, sees } = window;
    await showStage('Final');
    await press('Home');
    await button('Offer').click();
    await sees('Advanced to Offer: Ines Harrowgate');
    await showStage('Offer');
    await button('Hire').click();
    await sees('Hired: Ines Harrowgate');
    await showStage('Everybody');
    await press('ControlOrMeta+a', 'r');
    await sees('Reject 37 people?');
    await sees('6 are further on or finished');
    expect(await window.violations()).toEqual([]);
    await press('Enter');
    await sees('Rejected: 37 people. Skipped 6');
    await expectCounts({ Everybody: 43, 'Phone screen': 1, Interview: 2, Final: 1, Hired: 1, Rejected: 38 });
  });

  it('tells the same in the export, the past rounds, the board and the person’s page', async () => {
    const { page, sees } = window;
    await button('Export').click();
    await page.getByRole('radio', { name: 'CSV' }).check();
    await page.getByRole('radio', { name: 'Everybody' }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), button('Save').click()]);
    const people = parse(readFileSync(await download.path()), { bom: true, columns: true });
    const hire = people.find(({ Stage }) => Stage === 'Hired');
    expect([people.length, hire.Name, hire['Outcome of Final']]).toEqual([43, 'Ines Harrowgate', 'Advanced']);
    expect(people.find(({ Name }) => Name === 'Cleo Quill')).toMatchObject({
      Decision: 'Rejected',
      'Outcome of Resume review': 'Advanced',
      'Outcome of Phone screen': 'Rejected',
    });

    await link('Rounds').click();
    await page.getByRole('button', { name: /^Phone screen/ }).click();
    await sees('Left this round: 4 people');
    expect(await window.violations()).toEqual([]);
    await link('Pipeline').click();
    const card = page.getByRole('region', { name: 'Hired' }).getByRole('button', { name: 'Ines Harrowgate' });
    expect(await card.innerText()).toContain(Number(hire.Score).toFixed(1));
    await card.click();
    await link('Ines Harrowgate').click();
    const standing = await page.getByRole('region', { name: 'Jobs', exact: true }).innerText();
    expect(standing).toMatch(new RegExp(`Pipe Welder\\s+Hired\\s+${Number(hire.Score).toFixed(1)}`));
    expect(window.faults).toEqual([]);
  });

  it('learns from the decisions in the next job, previews the change, and saves it only when told to', async () => {
    const { page, press, sees } = window;
    const { client } = window.backend();
    await client.screening.start.mutate({ text: 'Fabricator\n\nRequirements:\n- Welding', folders: [applicants] });
    await page.getByRole('link', { name: /^Fabricator/ }).click();
    for (const given of GIVEN_NAMES.slice(0, 3)) {
      for (const [family, keys] of Object.entries({ Okoro: ['a'], Marsh: ['r', '7'] })) {
        await row(`${given} ${family}`).getByRole('checkbox').check();
        await press(...keys);
        await sees(`${family === 'Okoro' ? 'Advanced' : 'Rejected'}: ${given} ${family}`);
      }
    }
    await link('1 suggestion').click();
    await sees(/You advanced all 3 who show “.+”, and none of the other 3\./);
    await page.getByRole('button', { name: /^Preview: / }).click();
    await sees('Who would move');
    expect(await window.violations()).toEqual([]);
    await button('Discard').click();
    await page.getByRole('button', { name: /^Preview: / }).click();
    await button('Save and rank').click();
    await link('1 suggestion').waitFor({ state: 'detached' });
    expect(window.faults).toEqual([]);
  });
});
