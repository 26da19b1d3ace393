import { UserError } from '../../../common/errors.ts';
import { tidy } from '../extract/tidy.ts';
import { fileTool, type Output } from './file-tool.ts';

const CONTEXT_CHARACTERS = 80;
const MAX_KEYWORD_CHARACTERS = 500;

/** A keyword as plain text, never as a pattern. Its words may be wrapped over lines. */
export function patternOf(keyword = ''): RegExp {
  const words = tidy(keyword);
  if (words === '' || words.length > MAX_KEYWORD_CHARACTERS) {
    throw new UserError(
      'INVALID_ARGUMENT',
      `Give a keyword of 1 to ${MAX_KEYWORD_CHARACTERS} characters to search for.`,
    );
  }
  return new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'), 'giu');
}

export function matchesIn(text: string, pattern: RegExp, cap: number): Output<'search_in_file'> {
  const matches: Output<'search_in_file'>['matches'] = [];
  let total = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    if (++total > cap) continue;
    const around = text.slice(Math.max(0, index - CONTEXT_CHARACTERS), index + found.length + CONTEXT_CHARACTERS);
    matches.push({ line: text.slice(0, index).split('\n').length, context: around.replace(/\s+/g, ' ').trim() });
  }
  return { matches, total };
}

export const searchInFile = fileTool(
  'search_in_file',
  { filepath: 'read' },
  async ({ filepath, keyword }, { documents, limits, signal }) => {
    const pattern = patternOf(keyword);
    const { text } = await documents.read(filepath.real, {}, signal);
    return matchesIn(text, pattern, limits.searchMatches);
  },
);
