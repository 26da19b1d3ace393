import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, Menu, nativeTheme, screen, shell } from 'electron';
import { packagePath } from '../../common/package.ts';
import { CHOOSE_FOLDER } from './channels.ts';
import {
  contextMenuTemplate,
  isOwnPage,
  isPermitted,
  leastSize,
  opensOutside,
  placeWindow,
  type SavedWindow,
} from './policy.ts';

function openOutside(url: string): void {
  if (!opensOutside(url)) return;
  shell.openExternal(url).catch(() => dialog.showErrorBox('No program on this computer opens that link', url));
}

function lockDown(window: BrowserWindow, address: () => string | null): void {
  const { webContents } = window;
  webContents.setWindowOpenHandler(({ url }) => {
    openOutside(url);
    return { action: 'deny' };
  });
  webContents.on('will-navigate', (event) => {
    if (isOwnPage(event.url, address())) return;
    event.preventDefault();
    openOutside(event.url);
  });
  webContents.session.setPermissionRequestHandler((_contents, permission, answer) => answer(isPermitted(permission)));
  webContents.session.setPermissionCheckHandler((_contents, permission) => isPermitted(permission));

  ipcMain.handle(CHOOSE_FOLDER, async ({ senderFrame }) => {
    if (!isOwnPage(senderFrame?.url, address())) return null;
    const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openDirectory'] });
    return filePaths[0] ?? null;
  });
}

/** The one window. `address` is the backend's, once it has started. */
export async function createWindow(address: () => string | null): Promise<BrowserWindow> {
  const savedFile = join(app.getPath('userData'), 'window.json');
  const saved: unknown = await readFile(savedFile, 'utf8')
    .then(JSON.parse)
    .catch(() => null);
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea);
  const { bounds, maximised } = placeWindow(saved, screens);

  const window = new BrowserWindow({
    ...bounds,
    ...leastSize(screens),
    title: 'Plainsift',
    icon: packagePath('data', 'icon.png'),
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
    webPreferences: {
      preload: packagePath('out', 'preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      // A partition without `persist:` is held in memory, so no resume is left in a cache on disk.
      partition: 'plainsift',
    },
  });
  if (maximised) window.maximize();
  window.on('close', () => {
    const state: SavedWindow = { bounds: window.getNormalBounds(), maximised: window.isMaximized() };
    writeFileSync(savedFile, JSON.stringify(state));
  });
  window.webContents.on('context-menu', (_event, { editFlags }) => {
    const items = contextMenuTemplate(editFlags);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
  lockDown(window, address);
  return window;
}
