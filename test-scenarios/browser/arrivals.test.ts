import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { browserPath, NURSE_AD, openWindow, SAMPLE_RESUMES, type Window } from './window.ts';

describe.skipIf(!browserPath)('a list that was never touched', () => {
  let window: Window;
  beforeAll(async () => {
    window = await openWindow();
  });
  afterAll(() => window?.close());

  const sizeOf = async (jobId) => (await window.backend().client.rankings.table.query({ jobId, blind: false })).size;
  const isFinished = () => window.page.getByText('Words only', { exact: true }).waitFor();
  async function start(text, folder) {
    const { jobId } = await window.backend().client.screening.start.mutate({ text, folders: [folder] });
    await window.page.evaluate((id) => location.assign(`#/jobs/${id}`), jobId);
    return jobId;
  }

  it('gets everybody, although a table from the middle of the reading comes after the ranking was saved', async () => {
    const { page, sees } = window;
    async function saved() {
      await expect.poll(async () => (await window.backend().client.jobs.list.query())[0]?.latest_run).toBeTruthy();
      await page.waitForTimeout(500);
    }
    await page.route(/rankings\.table/, async (route) => {
      const response = await route.fetch();
      if ((await response.json()).result.data.size > 0) await saved();
      await route.fulfill({ response });
    });
    const jobId = await start(NURSE_AD, SAMPLE_RESUMES);
    await saved();
    await sees(new RegExp(`^Everybody\\s*${await sizeOf(jobId)}$`));
    await isFinished();
    expect(await window.rowCount()).toBe(await sizeOf(jobId));
    await page.unrouteAll({ behavior: 'wait' });
  });

  it('keeps a late arrival behind Update, and again after somebody has left', async () => {
    const { page, sees, press, rowCount } = window;
    const applicants = scratchFolder({ 'barnaby.txt': WELDERS['barnaby.txt'] });
    const jobId = await start(WELDER_AD, applicants);
    await sees('Barnaby');
    await isFinished();

    async function arrives(name) {
      writeFileSync(join(applicants, `${name}.txt`), resumeOf(name, { work: STRONG }));
      await expect.poll(() => sizeOf(jobId)).toBe(2);
      await sees(/^Everybody\s*2$/);
      await sees('1 new resume');
      expect(await rowCount()).toBe(1);
    }
    await arrives('Ines Harrowgate');
    await press('.');
    await page.getByRole('row', { name: 'Ines Harrowgate' }).waitFor();
    await isFinished();

    rmSync(join(applicants, 'barnaby.txt'));
    await sees('1 person gone');
    await window.restart();
    await sees(/^Everybody\s*1$/);
    await arrives('Odile Marchetti');
  });
});
