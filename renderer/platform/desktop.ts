import type { DesktopBridge } from '../../main/backend/desktop-bridge.ts';
import { type Platform, pileOfFiles, type ResumeSource, splitDrop } from './platform.ts';

declare global {
  interface Window {
    /** Put there by the shell's preload script. */
    desktop?: DesktopBridge;
  }
}

export function desktopPlatform(bridge: DesktopBridge): Platform {
  return {
    async readDrop(transfer) {
      const { folders, files } = splitDrop(transfer);
      const inPlace = folders.map(({ file }): ResumeSource => ({ kind: 'in_place', path: bridge.pathOf(file) }));
      return [...inPlace, ...pileOfFiles(files)];
    },
    chooseFolder: bridge.chooseFolder,
    onMenuCommand: bridge.onCommand,
  };
}
