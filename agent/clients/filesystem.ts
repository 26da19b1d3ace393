import type { TextDocument } from '../../common/document.ts';
import { UserError } from '../../common/errors.ts';
import { withLayout } from '../../common/layout.ts';
import { allPages } from '../../common/sequences.ts';
import type { DocumentFacts, FileEntry, filesystemContract } from '../../servers/filesystem/contract.ts';
import type { ServerClient } from '../workspace/server-client.ts';

export type Filesystem = ServerClient<typeof filesystemContract>;

export interface NamedPath {
  path: string;
  isFolder: boolean;
}

export interface FolderFiles {
  files: FileEntry[];
  unreadable: string[];
}

export interface FileText extends TextDocument {
  facts: DocumentFacts;
}

interface ReadRequest {
  filepath: string;
  password?: string;
  ocr?: boolean;
}

interface TextPage {
  content: string;
  layout?: string;
  next_offset?: number;
  metadata: DocumentFacts;
}

export async function listFolder(
  filesystem: Filesystem,
  directory: string,
  signal?: AbortSignal,
): Promise<FolderFiles> {
  const pages = await allPages((cursor) =>
    filesystem.call('list_files', { directory, recursive: true, cursor }, signal),
  );
  return {
    files: pages.flatMap((page) => page.files),
    unreadable: [...new Set(pages.flatMap((page) => page.unreadable))],
  };
}

/** The file itself, or else every file in the folder, which may not be empty. */
export async function filesAt(filesystem: Filesystem, { path, isFolder }: NamedPath): Promise<string[]> {
  if (!isFolder) return [path];
  const { files, unreadable } = await listFolder(filesystem, path);
  if (files.length + unreadable.length === 0) throw new UserError('NOT_FOUND', `There are no files in ${path}.`);
  return [...files.map((file) => file.path), ...unreadable];
}

/** The whole text of a file whose first page is in hand: what is scored is never cut. */
export async function completeText(
  filesystem: Filesystem,
  request: ReadRequest,
  first: TextPage,
  signal?: AbortSignal,
): Promise<FileText> {
  let page = first;
  let text = page.content;
  while (page.next_offset !== undefined) {
    page = await filesystem.call('read_file', { ...request, offset: page.next_offset }, signal);
    text += page.content;
  }
  return { ...withLayout(text, first.layout), facts: first.metadata };
}

export async function readText(filesystem: Filesystem, request: ReadRequest, signal?: AbortSignal): Promise<FileText> {
  return completeText(
    filesystem,
    request,
    await filesystem.call('read_file', { ...request, layout: true }, signal),
    signal,
  );
}

export async function readBytes(filesystem: Filesystem, filepath: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const part: { base64: string; next_offset?: number } = await filesystem.call('read_bytes', { filepath, offset });
    parts.push(Buffer.from(part.base64, 'base64'));
    offset = part.next_offset;
  }
  return Buffer.concat(parts);
}
