import { Command } from 'commander';
import { runCommand } from '../support/measuring.ts';
import { reportAssistant } from './assistant.ts';
import { GRADED_ON } from './golden.ts';
import { reportNotes } from './notes.ts';
import { reportRanking } from './ranking.ts';

async function report(folder: string | undefined, { asOf }: { asOf: string }): Promise<void> {
  await reportRanking(folder, asOf);
  if (folder !== undefined) return;
  reportNotes();
  await reportAssistant();
}

await runCommand(
  new Command('npm run eval --')
    .description(
      'Measures the ranking against graded resumes, beside BM25 and an embedding cosine, with and without embeddings.',
    )
    .argument('[folder]', 'holds resumes/, jobs/ and grades.tsv (default: the samples)')
    .option('--as-of <date>', 'the day on which the grades were given', GRADED_ON)
    .action(report),
);
