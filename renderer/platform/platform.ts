/** A file to be copied into the workspace, with its path inside what was dropped. */
export interface LooseFile {
  path: string;
  file: File;
}

/** Resumes as a platform can give them: a folder that stays where it is, or files to copy. */
export type ResumeSource = { kind: 'in_place'; path: string } | { kind: 'copy'; name: string; files: LooseFile[] };

/** What differs between the Electron window and a browser. */
export interface Platform {
  /** Must be called while the drop is being handled, since its items are emptied afterwards. */
  readDrop(transfer: DataTransfer): Promise<ResumeSource[]>;
  /** The system's folder dialog. Where there is none, the window draws its own. */
  chooseFolder?(): Promise<string | null>;
  onMenuCommand?(listener: (id: string) => void): () => void;
}

export function pileOfFiles(files: File[]): ResumeSource[] {
  if (files.length === 0) return [];
  return [{ kind: 'copy', name: 'Dropped files', files: files.map((file) => ({ path: file.name, file })) }];
}

interface DroppedFolder {
  entry: FileSystemEntry;
  file: File;
}

export function splitDrop(transfer: DataTransfer): { folders: DroppedFolder[]; files: File[] } {
  const folders: DroppedFolder[] = [];
  const files: File[] = [];
  for (const item of transfer.items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (file && entry?.isDirectory) folders.push({ entry, file });
    else if (file) files.push(file);
  }
  return { folders, files };
}
