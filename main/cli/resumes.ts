import { type Command, Option } from 'commander';
import type { People } from '../../agent/recruiting/people/people.ts';
import { UserError } from '../../common/errors.ts';
import type { Candidate } from '../../servers/history/contract.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printable, printJson } from './terminal/output.ts';
import { namedPerson } from './terminal/person.ts';
import { withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

interface Options {
  somebodyElse?: string;
  withDecisions?: true;
  onePerson?: true;
  json?: true;
}

/** A path would not do, since one resume can be saved over another. */
function codeOf({ hash }: { hash: string }): string {
  return hash.slice(-8);
}

async function list(people: People, { id, documents }: Candidate, { json }: Options): Promise<void> {
  const joins = await people.doubtfulJoins(id);
  const groups = joins.flatMap((join) => join.groups);
  const grouped = groups.flatMap((group, at) => group.map((resume) => ({ ...resume, writer: `${at + 1}` })));
  const others = documents.filter(({ hash }) => !grouped.some((resume) => resume.hash === hash));
  const rows = [...grouped, ...others.map((resume) => ({ ...resume, name: null, writer: '' }))];
  if (json) {
    const resumes = rows.map((row) => ({ code: codeOf(row), file: row.file, person: Number(row.writer) || null }));
    return printJson({ id, may_be_several: joins.length > 0, resumes });
  }
  const doubted = [
    { heading: 'Person', cell: ({ writer }: (typeof rows)[number]) => writer },
    { heading: 'Name as read', cell: ({ name }: (typeof rows)[number]) => name ?? '' },
  ];
  for (const join of joins) print(`${id} may be ${join.groups.length} people. ${join.reason}.`, '');
  print(
    ...tableLines(rows, [
      { heading: 'Code', cell: codeOf },
      ...(joins.length > 0 ? doubted : []),
      { heading: 'File', cell: ({ file }) => file },
    ]),
  );
  if (rows.length > 1) print('', `If one is somebody else's: plainsift resumes ${id} --somebody-else CODE`);
  if (joins.length > 0) print(`If all are one person's:   plainsift resumes ${id} --one-person`);
}

async function part(people: People, { id, documents }: Candidate, options: Options): Promise<void> {
  const resume = documents.find((each) => codeOf(each) === options.somebodyElse);
  if (!resume) throw new UserError('NOT_FOUND', `No resume of ${id} has that code. List them: plainsift resumes ${id}`);
  const decisions = options.withDecisions ? 'go_with_it' : 'stay';
  const { newId } = await people.part({ candidateId: id, hash: resume.hash, decisions });
  const [its, rest] = options.withDecisions ? [id, newId] : [newId, id];
  if (options.json) return printJson({ parted: its, rest });
  print(printable(`${resume.file} is ${its}'s, and the rest is ${rest}'s. The decisions and notes are ${id}'s.`));
}

export function resumesCommand(program: Command): void {
  program
    .command('resumes')
    .summary("list a person's resumes, and say whose they are")
    .description(
      "Lists the resumes that are filed under a person, parts one off, or confirms that all are one person's.",
    )
    .argument('<name...>', 'a name that fits one person, or an id such as C-7')
    .option('--somebody-else <code>', "make this resume, with its copies and versions, another person's")
    .option('--with-decisions', 'the id, decisions, notes and corrections go with that resume')
    .addOption(new Option('--one-person', 'keep them together').conflicts('somebodyElse'))
    .addOption(jsonOption())
    .action((words: string[], options: Options, command: Command) => {
      if (options.withDecisions && !options.somebodyElse) command.error('--with-decisions needs --somebody-else.');
      return withWorkspace(command, async ({ agent: { people } }) => {
        const person = await namedPerson(people, words);
        if (options.somebodyElse) return part(people, person, options);
        if (!options.onePerson) return list(people, person, options);
        await people.confirmJoin(person.id);
        if (options.json) printJson({ confirmed: person.id });
        else print(`${person.id} stays one person.`);
      });
    });
}
