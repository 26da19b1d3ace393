/** The real window in a real browser, on a workspace of its own. */
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { packagePath } from '../../common/package.ts';
import { serve } from '../support/backend.ts';
import { findBrowser } from '../support/find-browser.ts';

export const browserPath = findBrowser();
export const SAMPLE_RESUMES = packagePath('resumes');
export const NURSE_AD = readFileSync(packagePath('data', 'sample-jobs', 'icu-nurse.txt'), 'utf8');

/** Without a graphics card, imitating one costs more than drawing directly. */
const LAUNCH = { executablePath: browserPath, args: ['--disable-gpu', '--disable-software-rasterizer'] };

/** Starting one takes seconds, so the tests of a file share it: open it in `beforeAll`, close it in `afterAll`. */
export async function openWindow({ viewport = { width: 1280, height: 800 }, deviceScaleFactor = 1 } = {}) {
  const workspace = realpathSync.native(mkdtempSync(join(tmpdir(), 'plainsift-')));
  let [backend, browser] = await Promise.all([serve(workspace), chromium.launch(LAUNCH)]);
  const context = await browser.newContext({ viewport, deviceScaleFactor, reducedMotion: 'reduce' });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  await page.goto(backend.address);

  return {
    page,
    workspace,
    /** Uncaught errors, and whatever the security policy refused. */
    faults,
    backend: () => backend,
    /** Waits until the text is on screen, or else says what is there instead. */
    async sees(text: string | RegExp) {
      await page
        .getByText(text)
        .first()
        .waitFor()
        .catch(async () => {
          throw new Error(`${text} is not on screen:\n${await page.locator('body').innerText()}`);
        });
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The words of the quote that stands out in the resume or the ad. */
    highlighted: () => page.evaluate(() => [...(CSS.highlights.get('chosen-quote') ?? [])].join()),
    rowCount: async () => Number(await page.getByRole('table').getAttribute('aria-rowcount')) - 1,
    /** Drags files or folders from the disk onto a point of the window. */
    async drop(files: string[], point = { x: 100, y: 400 }) {
      const session = await context.newCDPSession(page);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, data, ...point });
      }
    },
    /** From the first run to the sample's finished ranking. */
    async trySample() {
      await page.getByRole('button', { name: 'Try the sample' }).click();
      await page.getByRole('table', { name: 'Ranking' }).waitFor();
      await page.getByText('Words only', { exact: true }).waitFor();
    },
    /** Quits Plainsift and opens it again, at a new address. */
    async restart() {
      await backend.stop();
      backend = await serve(workspace);
      await page.goto(backend.address);
    },
    /** The serious and critical findings of axe on this screen: everything in light, and the contrast again in dark. */
    async violations() {
      const light = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.locator('html[data-mantine-color-scheme="dark"]').waitFor();
      const dark = await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze();
      await page.emulateMedia({ colorScheme: 'light' });
      await page.locator('html[data-mantine-color-scheme="light"]').waitFor();
      return [...light.violations, ...dark.violations]
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    async close() {
      await browser.close();
      await backend.stop();
      rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type Window = Awaited<ReturnType<typeof openWindow>>;
