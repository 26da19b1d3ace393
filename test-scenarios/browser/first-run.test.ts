import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { browserPath, NURSE_AD, openWindow, SAMPLE_RESUMES, type Window } from './window.ts';

describe.skipIf(!browserPath)('the first run', () => {
  let window: Window;
  beforeAll(async () => {
    window = await openWindow();
  });
  afterAll(() => window?.close());

  it('ranks a dropped folder against a pasted job', async () => {
    const { page, sees, drop } = window;
    await sees('Who fits the job?');
    await drop([SAMPLE_RESUMES]);
    await page.getByRole('checkbox', { name: 'resumes', checked: true }).waitFor();
    await page.getByLabel('Job description', { exact: true }).last().fill(NURSE_AD);
    await page.getByRole('button', { name: 'Rank resumes' }).click();
    await sees('Words only');
    expect(await page.getByRole('row').nth(1).innerText()).toMatch(/Nurse|RN/);
    expect(window.faults).toEqual([]);
  });
});
