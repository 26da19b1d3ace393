import { app, Menu } from 'electron';
import { entryPath } from '../../common/package.ts';
import { RUN_COMMAND } from './channels.ts';
import { menuTemplate, noticePage } from './policy.ts';
import { type BackendState, superviseBackend } from './supervisor.ts';
import { createWindow } from './window.ts';

function pageFor(state: BackendState): string {
  switch (state.kind) {
    case 'ready':
      return state.address;
    case 'restarting':
      return noticePage('Plainsift stopped and is starting again…', 'Your decisions and notes are saved.');
    case 'failed':
      return noticePage('Plainsift could not start', `${state.reason} Close this window and open Plainsift again.`);
  }
}

async function runShell(): Promise<void> {
  let address: string | null = null;
  const window = await createWindow(() => address);
  // Loading is rejected when the next page replaces one that is still on its way, which is no fault.
  const show = (page: string): void => void (window.isDestroyed() || window.loadURL(page).catch(() => {}));
  show(noticePage('Opening Plainsift…', ''));

  const stopBackend = superviseBackend([entryPath('backend')], (state) => {
    address = state.kind === 'ready' ? state.address : null;
    show(pageFor(state));
  });

  const menu = menuTemplate(process.platform, (command) => window.webContents.send(RUN_COMMAND, command));
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));
  window.webContents.on('render-process-gone', () => address && show(address));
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

// Electron is ready only after this module has finished, so a top-level `await` of it would never return.
if (app.requestSingleInstanceLock()) void app.whenReady().then(runShell);
else app.quit();
