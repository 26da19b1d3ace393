/** `npm run pictures`: the guide's pictures, taken from the sample. */
import { packagePath } from '../../common/package.ts';
import { openWindow } from './window.ts';

const { page, sees, press, trySample, close } = await openWindow({
  viewport: { width: 1400, height: 830 },
  deviceScaleFactor: 1.5,
});

async function take(name: string): Promise<void> {
  await page.getByRole('button', { name: 'Undo' }).waitFor({ state: 'detached' });
  await page.screenshot({
    path: packagePath('docs', 'pictures', `${name}.png`),
    caret: 'hide',
    animations: 'disabled',
  });
}

try {
  await trySample();
  await page.mouse.move(0, 0);
  await press('.', 'a', 'a', 'm');
  await sees('Marked maybe: ');
  await take('ranking');

  await press('Home', 'Enter');
  await page.locator('canvas').first().waitFor();
  await press('e', 'e');
  await take('review');

  await press('2');
  await sees('Must-haves');
  await press('j', 'j', 'j', 'j', 'j', 'j', 'j', 'm');
  await sees('Who would move');
  await take('criteria');

  await press('4');
  await sees('Not begun');
  await press('q');
  await press('j', 'j', 'j', 'j');
  await sees('Gap · At least 2 years');
  await press('e');
  await page.keyboard.insertText('Eighteen months here, and a year in a cardiac ICU before that.');
  await take('call-sheet');
} finally {
  await close();
}
