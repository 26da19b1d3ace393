import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const inEach = (folders, names) => names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  if (process.platform === 'win32') {
    const programs = ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'];
    return inEach(
      [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA],
      [...programs, 'Microsoft/Edge/Application/msedge.exe'],
    );
  }
  if (process.platform === 'darwin') {
    const programs = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `${name}.app/Contents/MacOS/${name}`,
    );
    return inEach(['/Applications', join(homedir(), 'Applications')], programs);
  }
  // The shell draws pages as Chromium does, without the cost of a browser around them.
  const programs = [
    'chromium-headless-shell',
    'google-chrome',
    'google-chrome-stable',
    'chromium',
    'chromium-browser',
    'microsoft-edge',
  ];
  return inEach(PATH.split(delimiter), programs);
}

/** Chrome, Chromium or Edge; undefined, after one line of advice, when there is none. In CI that is a failure. */
export function findBrowser() {
  const found = [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
  if (found) return found;
  const advice = 'The browser tests need Chrome, Chromium or Edge. To get one: npx playwright-core install chromium';
  if (process.env.CI) throw new Error(advice);
  process.stderr.write(`${advice}\n`);
  return undefined;
}
