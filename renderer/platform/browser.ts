import { type LooseFile, type Platform, pileOfFiles, type ResumeSource, splitDrop } from './platform.ts';

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A browser hands out a hundred entries at a time, and then none.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry, root: string): Promise<LooseFile[]> {
  if (isFolder(entry)) {
    return (await Promise.all((await entriesOf(entry)).map((inner) => filesUnder(inner, root)))).flat();
  }
  if (!isFile(entry)) return [];
  const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
  return [{ path: entry.fullPath.slice(root.length + 1), file }];
}

async function pileOfFolder(entry: FileSystemEntry): Promise<ResumeSource> {
  return { kind: 'copy', name: entry.name, files: await filesUnder(entry, entry.fullPath) };
}

export const browserPlatform: Platform = {
  async readDrop(transfer) {
    const { folders, files } = splitDrop(transfer);
    return [...(await Promise.all(folders.map(({ entry }) => pileOfFolder(entry)))), ...pileOfFiles(files)];
  },
};
