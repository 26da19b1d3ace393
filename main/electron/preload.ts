import { contextBridge, type IpcRendererEvent, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge } from '../backend/desktop-bridge.ts';
import { CHOOSE_FOLDER, RUN_COMMAND } from './channels.ts';

const bridge: DesktopBridge = {
  pathOf: (file) => webUtils.getPathForFile(file),
  chooseFolder: () => ipcRenderer.invoke(CHOOSE_FOLDER),
  onCommand(listener) {
    // The event itself would hand the page all of `ipcRenderer`.
    const hear = (_event: IpcRendererEvent, id: string): void => listener(id);
    ipcRenderer.on(RUN_COMMAND, hear);
    return () => void ipcRenderer.off(RUN_COMMAND, hear);
  },
};

contextBridge.exposeInMainWorld('desktop', bridge);
