import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { resumeOf, STRONG, WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { browserPath, openWindow } from './window.ts';

it.skipIf(!browserPath)('keeps a late arrival behind Update, although the list was never touched', async () => {
  const applicants = scratchFolder({ 'barnaby.txt': WELDERS['barnaby.txt'] });
  const { page, backend, sees, press, rowCount, close } = await openWindow();
  onTestFinished(close);
  const { jobId } = await backend().client.screening.start.mutate({ text: WELDER_AD, folders: [applicants] });
  await page
    .getByRole('link', { name: /Welder/ })
    .first()
    .click();
  await page.getByText('Words only', { exact: true }).waitFor();

  writeFileSync(join(applicants, 'ines.txt'), resumeOf('Ines Harrowgate', { work: STRONG }));
  await expect
    .poll(async () => (await backend().client.rankings.table.query({ jobId, blind: false })).size, { timeout: 60_000 })
    .toBe(2);
  await sees(/^Everybody\s*2$/);
  await sees('1 new resume');
  expect(await rowCount()).toBe(1);

  await press('.');
  await page.getByRole('row', { name: 'Ines Harrowgate' }).waitFor();
});
