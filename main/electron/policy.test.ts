import { describe, expect, it } from 'vitest';
import {
  contextMenuTemplate,
  isOwnPage,
  isPermitted,
  isWorthReloading,
  leastSize,
  menuTemplate,
  noticePage,
  opensOutside,
  placeWindow,
} from './policy.ts';

const laptop = { x: 0, y: 0, width: 1366, height: 728 };
const monitor = { x: 1366, y: 0, width: 2560, height: 1400 };
const onMonitor = { bounds: { x: 1500, y: 80, width: 1600, height: 1000 }, maximised: true };

describe('where the window opens', () => {
  it('returns to where it was', () => {
    expect(placeWindow(onMonitor, [laptop, monitor])).toEqual(onMonitor);
  });

  it.each([
    ['the first time', null],
    ['when its monitor is unplugged', onMonitor],
    ['when its title bar is above the screen', { ...onMonitor, bounds: { ...onMonitor.bounds, x: 0, y: -400 } }],
    ['when the saved place is damaged', { bounds: { x: 'left' } }],
  ])('is centred and fits the screen %s', (_, saved) => {
    expect(placeWindow(saved, [laptop])).toEqual({ bounds: { width: 1366, height: 728 }, maximised: false });
  });

  it('may be as small as a small screen', () => {
    expect(leastSize([monitor])).toEqual({ minWidth: 1100, minHeight: 700 });
    expect(leastSize([monitor, { ...laptop, width: 1280, height: 672 }])).toEqual({ minWidth: 1100, minHeight: 672 });
  });
});

it('reloads a page that crashed, but not one that cannot start', () => {
  expect(['crashed', 'oom', 'launch-failed', 'clean-exit'].filter(isWorthReloading)).toEqual(['crashed', 'oom']);
});

it('offers to paste on a right click in an empty field, and nothing on a bare page', () => {
  const nothing = { canCut: false, canCopy: false, canPaste: false };
  const offered = contextMenuTemplate({ ...nothing, canPaste: true }).filter(({ enabled }) => enabled);
  expect(offered).toMatchObject([{ role: 'paste' }]);
  expect(contextMenuTemplate(nothing)).toEqual([]);
});

it.each([
  ['http://127.0.0.1:4100/#/library', true],
  ['http://127.0.0.1:4101/', false],
  ['http://127.0.0.1:4100@example.com/', false],
  ['file:///home/ada/cv.pdf', false],
  ['data:text/html,hello', false],
  ['not an address', false],
  [undefined, false],
])('trusts %s: %s', (url, trusted) => {
  expect(isOwnPage(url, 'http://127.0.0.1:4100/#token=abc')).toBe(trusted);
  expect(isOwnPage(url, null)).toBe(false);
});

it('lets the page copy text, and nothing else', () => {
  const asked = ['clipboard-sanitized-write', 'clipboard-read', 'media', 'geolocation', 'openExternal'];
  expect(asked.filter(isPermitted)).toEqual(['clipboard-sanitized-write']);
});

it('shows the reason for a failure as text', () => {
  expect(decodeURIComponent(noticePage('Stopped', '<b>disk</b> full'))).toContain('&#60;b&#62;disk');
});

it.each([
  ['darwin', 'appMenu'],
  ['win32', undefined],
])('gives %s a menu that runs the window’s commands', (platform, firstRole) => {
  const ran = [];
  const menu = menuTemplate(platform, (command) => ran.push(command));
  for (const item of menu.flatMap(({ submenu = [] }) => submenu)) item.click?.();
  expect(menu[0].role).toBe(firstRole);
  expect(ran).toEqual(['new-job', 'add-folder', 'settings', 'help']);
});

it.each([
  ['https://example.com/jobs/1', true],
  ['MAILTO:jo@example.com', true],
  ['file:///home/jo/cv.exe', false],
  ['ms-word:ofe|u|https://example.com/cv.docx', false],
  ['example.com', false],
])('opens %s outside the window: %s', (url, opens) => {
  expect(opensOutside(url)).toBe(opens);
});
