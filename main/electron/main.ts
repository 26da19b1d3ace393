import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { entryPath } from '../../common/package.ts';
import { superviseBackend } from '../backend/supervisor.ts';
import { workspaceFolder } from '../environment.ts';
import { RUN_COMMAND } from './channels.ts';
import { isWorthReloading, menuTemplate, noticePage } from './policy.ts';
import { createWindow } from './window.ts';

async function runShell(workspace: string): Promise<void> {
  let address: string | null = null;
  const window = await createWindow(() => address);
  // Loading is rejected when the next page replaces one that is still on its way, which is no fault.
  const show = (page: string): void => void (window.isDestroyed() || window.loadURL(page).catch(() => {}));
  show(noticePage('Opening Plainsift…', ''));

  const stopBackend = superviseBackend(entryPath('backend'), { folder: workspace, port: 0 }, (state) => {
    if (state.kind === 'failed')
      show(noticePage('Plainsift has stopped', `${state.reason} Close this window and open Plainsift again.`));
    // After a restart the page reconnects by itself, and keeps whatever was being typed.
    if (state.kind !== 'ready' || address) return;
    address = state.address;
    show(address);
  });

  const menu = menuTemplate(process.platform, (command) => window.webContents.send(RUN_COMMAND, command));
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (address && isWorthReloading(reason)) show(address);
  });
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void stopBackend().then(() => app.exit());
  });
}

// The lock on one instance is kept in this folder, so each workspace has its own window.
const workspace = workspaceFolder();
const shellFolder = join(workspace, 'window');
mkdirSync(shellFolder, { recursive: true, mode: 0o700 });
app.setPath('userData', shellFolder);
app.setName('Plainsift');

// Dictionaries are downloaded even for a window with no spelling checker, and Plainsift opens no connection unasked.
app.on('session-created', (session) => {
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
});

// Electron is ready only after this module has finished, so a top-level `await` of it would never return.
if (app.requestSingleInstanceLock()) void app.whenReady().then(() => runShell(workspace));
else app.quit();
