import type { Command } from 'commander';
import { parseQuery } from '../../agent/matching/query/parse.ts';
import { QueryError } from '../../agent/matching/query/query.ts';
import { UserError } from '../../common/errors.ts';
import { searchJson } from '../json/search.ts';
import { faultLines, resultLines } from './terminal/hits.ts';
import { collect, jsonOption, topOption } from './terminal/options.ts';
import { EXIT, print, printJson, warn } from './terminal/output.ts';
import { namedFolder } from './terminal/paths.ts';
import { withWorkspace } from './terminal/session.ts';

interface SearchOptions {
  addFolder?: string[];
  like?: string;
  meaning?: string;
  synonyms: boolean;
  top: number;
  json?: true;
}

const EXAMPLES = `
Examples:
  plainsift search '(RN OR "registered nurse") AND ICU NOT travel'
  plainsift search 'title:account* years:>=5 (NetSuite OR SAP)' --top all --json
  plainsift search --add-folder old-cvs C++ OR .NET
  plainsift search --meaning 'weaned patients off ventilators' 'years:>=3'
  plainsift search --like C-7`;

/** In `search "registered nurse" icu` the shell has taken the quotation marks of a phrase. */
const BARE_PHRASE = /^(?!.*\b(?:AND|OR|NOT)\b)\w[\w+#./'-]*(?: \w[\w+#./'-]*)+$/;

function queryOf(words: string[]): string {
  return words.map((word) => (words.length > 1 && BARE_PHRASE.test(word) ? `"${word}"` : word)).join(' ');
}

/** Before any folder is read. */
function isWellFormed(query: string): boolean {
  try {
    parseQuery(query);
    return true;
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    warn(faultLines(query, error).join('\n'));
    process.exitCode = EXIT.wrongUsage;
    return false;
  }
}

async function search(words: string[], options: SearchOptions, command: Command): Promise<void> {
  const { addFolder = [], like, meaning, synonyms, top, json } = options;
  const unknown = words.find((word) => word.startsWith('--'));
  if (unknown) command.error(`error: unknown option '${unknown}'`);
  if (meaning?.trim() === '') command.error('error: --meaning needs a description of the work');
  if (words.length === 0 && like === undefined && meaning === undefined)
    command.error('error: give a query, or --meaning and a description, or --like and an id');
  const typed = queryOf(words);
  if (!isWellFormed(typed)) return;

  const folders = addFolder.map(namedFolder);
  const results = await withWorkspace(command, async ({ agent }) => {
    for (const folder of folders) await agent.library.addFolder(folder);
    if (agent.library.folders().length === 0) {
      throw new UserError('NOT_FOUND', 'The library is empty. Add a folder of resumes with --add-folder.');
    }
    await agent.library.read();
    const { folders: known, files } = await agent.library.status();
    for (const { unavailable } of known) if (unavailable) warn(unavailable);
    if (files.problems.length > 0)
      warn(`Not searched, as they could not be read: ${files.problems.length} of the files.`);

    const parts = like === undefined ? [typed] : [await agent.search.like(like), typed].filter((part) => part.trim());
    const query = parts.length > 1 ? parts.map((part) => `(${part})`).join(' AND ') : parts.join('');
    if (meaning) await agent.search.embedLibrary();
    return agent.search.find({ query, meaning, synonyms, limit: top });
  });
  if (json) printJson(searchJson(results));
  else print(...resultLines(results));
}

export function searchCommand(program: Command): void {
  program
    .command('search')
    .summary('search every resume in the library')
    .description('Finds people by AND, OR, NOT, brackets, "phrases", prefix*, title: and years:>=5.')
    .argument('[query...]', 'in single quotes, if it has brackets, quotation marks, * or >')
    .option('--add-folder <dir>', 'add a folder of resumes to the library first; may repeat', collect)
    .option('--meaning <text>', 'order people by how near their work is to this description')
    .option('--like <id>', 'find people like this one, such as C-7')
    .option('--no-synonyms', 'find only the words that were typed, and their inflections')
    .addOption(topOption('how many people to show'))
    .addOption(jsonOption())
    // "-travel" is part of the query.
    .allowUnknownOption()
    .addHelpText('after', EXAMPLES)
    .action(search);
}
