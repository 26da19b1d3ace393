/** The shell's decisions, apart from Electron so that they are tested without it. */
import type { EditFlags, MenuItemConstructorOptions, Rectangle, RenderProcessGoneDetails } from 'electron';
import { z } from 'zod';

const SMALLEST_WINDOW = { width: 1100, height: 700 };
const FIRST_WINDOW = { width: 1440, height: 900 };

/** How much of a window must be on a screen for its title bar to be grabbed. */
const GRIP = 100;

const SavedWindow = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximised: z.boolean(),
});
export type SavedWindow = z.infer<typeof SavedWindow>;

function canBeGrabbed({ x, y, width }: Rectangle, screen: Rectangle): boolean {
  const across = Math.min(x + width, screen.x + screen.width) - Math.max(x, screen.x);
  return across >= GRIP && y >= screen.y && y <= screen.y + screen.height - GRIP;
}

/** Where the window was last time, unless that screen has been unplugged. With no position, Electron centres it. */
export function placeWindow(saved: unknown, screens: Rectangle[]): { bounds: Partial<Rectangle>; maximised: boolean } {
  const { data } = SavedWindow.safeParse(saved);
  if (data && screens.some((screen) => canBeGrabbed(data.bounds, screen))) return data;
  const { width, height } = screens[0] ?? FIRST_WINDOW;
  return {
    bounds: { width: Math.min(width, FIRST_WINDOW.width), height: Math.min(height, FIRST_WINDOW.height) },
    maximised: false,
  };
}

/** A 1080p laptop at 150% has less height than the window would like, and must still see all of it. */
export function leastSize(screens: Rectangle[]): { minWidth: number; minHeight: number } {
  return {
    minWidth: Math.min(SMALLEST_WINDOW.width, ...screens.map(({ width }) => width)),
    minHeight: Math.min(SMALLEST_WINDOW.height, ...screens.map(({ height }) => height)),
  };
}

/** A page whose process could not even start would fail again at once, without end. */
export function isWorthReloading(reason: RenderProcessGoneDetails['reason']): boolean {
  return !['clean-exit', 'launch-failed', 'integrity-failure'].includes(reason);
}

/** Only the backend's own page is navigated to or listened to. */
export function isOwnPage(url: string | undefined, address: string | null): boolean {
  if (url === undefined || address === null || !URL.canParse(url)) return false;
  return new URL(url).origin === new URL(address).origin;
}

/** A posting's address comes from a job board, so no other kind of link may start a program. */
export function opensOutside(url: string): boolean {
  return URL.canParse(url) && ['https:', 'mailto:'].includes(new URL(url).protocol);
}

/** "Copy" beside an e-mail address is the one thing that the page asks leave for. */
export function isPermitted(permission: string): boolean {
  return permission === 'clipboard-sanitized-write';
}

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** What the window shows while there is no backend to serve it a page. */
export function noticePage(heading: string, detail: string): string {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
    <meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>Plainsift</title>
    <body style="display:grid;place-content:center;height:90vh;font:14px system-ui;text-align:center">
    <h1 style="font-size:17px">${escapeHtml(heading)}</h1><p style="max-width:34em">${escapeHtml(detail)}</p>`;
  return `data:text/html,${encodeURIComponent(page)}`;
}

/** Unlike a browser, Electron offers nothing on a right click, which is how many people paste an ad. */
export function contextMenuTemplate({ canCut, canCopy, canPaste }: EditFlags): MenuItemConstructorOptions[] {
  const items: MenuItemConstructorOptions[] = [
    { role: 'cut', enabled: canCut },
    { role: 'copy', enabled: canCopy },
    { role: 'paste', enabled: canPaste },
  ];
  return items.some(({ enabled }) => enabled) ? items : [];
}

export function menuTemplate(platform: NodeJS.Platform, run: (command: string) => void): MenuItemConstructorOptions[] {
  const mac = platform === 'darwin';
  const item = (label: string, accelerator: string, command: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => run(command),
  });
  const menus: MenuItemConstructorOptions[] = [
    {
      label: '&File',
      submenu: [
        item('New Job', 'CmdOrCtrl+N', 'new-job'),
        item('Add Folder…', 'CmdOrCtrl+O', 'add-folder'),
        item('Settings', 'CmdOrCtrl+,', 'settings'),
        { type: 'separator' },
        { role: mac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'reload' },
        { type: 'separator' },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    { role: 'help', submenu: [item('Keyboard Shortcuts', 'CmdOrCtrl+/', 'help')] },
  ];
  return mac ? [{ role: 'appMenu' }, ...menus] : menus;
}
