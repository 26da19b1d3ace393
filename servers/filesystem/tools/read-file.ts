import { UserError } from '../../../common/errors.ts';
import type { Document } from '../extract/document.ts';
import { fileTool, type Output } from './file-tool.ts';

interface PageWanted {
  offset: number;
  length: number;
  hasLayout: boolean;
}

/** One page of a document's text. It never ends between the two halves of a character. */
export function pageOf(
  { text, layout, metadata }: Document,
  { offset, length, hasLayout }: PageWanted,
): Output<'read_file'> {
  if (offset > text.length) {
    throw new UserError('INVALID_ARGUMENT', `The text ends at ${text.length}. Give the next_offset of the last reply.`);
  }
  const splitsCharacter = (text.codePointAt(offset + length - 1) ?? 0) > 0xffff;
  const end = offset + length + (splitsCharacter ? 1 : 0);
  return {
    content: text.slice(offset, end),
    ...(hasLayout && offset === 0 && { layout }),
    ...(end < text.length && { next_offset: end }),
    metadata,
  };
}

export const readFile = fileTool(
  'read_file',
  { filepath: 'read' },
  async ({ filepath, offset, layout, ...wishes }, { documents, limits, signal }) =>
    pageOf(await documents.read(filepath.real, wishes, signal), {
      offset,
      length: limits.pageCharacters,
      hasLayout: layout,
    }),
);
