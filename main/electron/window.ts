import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, nativeTheme, screen } from 'electron';
import { packagePath } from '../../common/package.ts';
import { CHOOSE_FOLDER } from './channels.ts';
import { isOwnPage, isPermitted, placeWindow, type SavedWindow, SMALLEST_WINDOW } from './policy.ts';

function lockDown(window: BrowserWindow, address: () => string | null): void {
  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => {
    if (!isOwnPage(event.url, address())) event.preventDefault();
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
  const { bounds, maximised } = placeWindow(
    saved,
    screen.getAllDisplays().map((display) => display.workArea),
  );

  const window = new BrowserWindow({
    ...bounds,
    minWidth: SMALLEST_WINDOW.width,
    minHeight: SMALLEST_WINDOW.height,
    title: 'Plainsift',
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
    webPreferences: {
      preload: packagePath('out', 'preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      // The spelling checker downloads its dictionaries, and Plainsift opens no connection unasked.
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
  lockDown(window, address);
  return window;
}
