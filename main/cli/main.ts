#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf } from '../../common/errors.ts';
import { VERSION } from '../../common/package.ts';
import { askCommand } from './ask.ts';
import { auditCommand } from './audit.ts';
import { backupCommand } from './backup.ts';
import { criteriaCommand } from './criteria.ts';
import { digestCommand } from './digest.ts';
import { eraseCommand } from './erase.ts';
import { exportPersonCommand } from './export-person.ts';
import { feedbackCommand } from './feedback.ts';
import { feedsCommand } from './feeds.ts';
import { fitCommand } from './fit.ts';
import { historyCommand } from './history.ts';
import { matchCommand } from './match.ts';
import { mcpCommand } from './mcp.ts';
import { openCommand } from './open.ts';
import { packCommand } from './pack.ts';
import { pipelineCommand } from './pipeline.ts';
import { pitchCommand } from './pitch.ts';
import { readCommand } from './read.ts';
import { restoreCommand } from './restore.ts';
import { resumesCommand } from './resumes.ts';
import { retentionCommand } from './retention.ts';
import { searchCommand } from './search.ts';
import { serveCommand } from './serve.ts';
import { statsCommand } from './stats.ts';
import { teamCommand } from './team.ts';
import { EXIT, warn } from './terminal/output.ts';
import { updateCommand } from './update.ts';

/** In the order of the help. Each loads what it needs only when it runs. */
const COMMANDS = [
  openCommand,
  matchCommand,
  fitCommand,
  searchCommand,
  readCommand,
  criteriaCommand,
  historyCommand,
  askCommand,
  pipelineCommand,
  statsCommand,
  updateCommand,
  pitchCommand,
  packCommand,
  feedbackCommand,
  feedsCommand,
  digestCommand,
  auditCommand,
  resumesCommand,
  exportPersonCommand,
  eraseCommand,
  retentionCommand,
  backupCommand,
  restoreCommand,
  serveCommand,
  mcpCommand,
  teamCommand,
];

const program = new Command('plainsift')
  .description('Rank a folder of resumes against a job description, with the proof behind every tick.')
  .version(VERSION)
  .option('--workspace <dir>', 'the folder that holds your data (default: PLAINSIFT_WORKSPACE, or your data folder)')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how the command is used.')
  .addHelpText('after', '\nExit status: 0 done, 1 failed, 2 wrong usage, 3 a job needs clarifying.')
  .exitOverride();
for (const define of COMMANDS) define(program);

// A reader such as `head` may leave early. The work still ends properly, with nobody listening.
process.stdout.on('error', () => {});

try {
  // Left to find them itself, Commander misreads the arguments when Electron is running as Node.
  await program.parseAsync(process.argv);
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage;
  else {
    warn(messageOf(error));
    process.exitCode = EXIT.failed;
  }
}
