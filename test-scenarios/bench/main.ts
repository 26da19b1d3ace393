import { realpath } from 'node:fs/promises';
import { availableParallelism, cpus, type } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { inTemporaryFolder, runCommand } from '../support/measuring.ts';
import { benchErasure } from './erasure.ts';
import { writeResumes } from './folder.ts';
import { benchMeaning } from './meaning.ts';
import { benchNearest } from './nearest.ts';
import { benchReading } from './reading.ts';
import { benchScale } from './scale.ts';
import { benchTeam } from './team.ts';

const PARTS = ['reading', 'meaning', 'nearest', 'scale', 'erasure', 'team'];
const FILES_TO_READ = 1000;
const FILES_TO_EMBED = 400;

function parseSizes(list: string): number[] {
  if (/^[1-9]\d*(,[1-9]\d*)*$/.test(list)) return list.split(',').map(Number);
  throw new InvalidArgumentError('Give whole numbers with commas between them, such as 1000,10000.');
}

interface Options {
  folder?: string;
  keep?: string;
  sizes: number[];
}

async function bench(parts: string[], { folder, keep, sizes }: Options): Promise<void> {
  const given = folder && (await realpath(folder));
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, ${type()}, Node ${process.versions.node}\n`);
  await inTemporaryFolder(async (scratch) => {
    const resumes = async (count: number): Promise<string> =>
      given || writeResumes(join(scratch, `resumes-${count}`), count, ['pdf', 'pdf', 'docx']);
    if (parts.includes('reading')) await benchReading(await resumes(FILES_TO_READ), scratch);
    if (parts.includes('meaning')) await benchMeaning(await resumes(FILES_TO_EMBED), scratch);
    if (parts.includes('nearest')) await benchNearest(scratch);
    if (parts.includes('scale')) await benchScale(sizes, keep ? resolve(keep) : scratch);
    if (parts.includes('erasure')) await benchErasure(sizes, scratch);
    if (parts.includes('team')) await benchTeam(scratch);
  });
}

await runCommand(
  new Command('npm run bench --')
    .description('Measures speed and memory, and prints Markdown tables. It needs `ps`, so Linux or macOS.')
    .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS))
    .option('--folder <folder>', 'the resumes for reading and meaning (default: generated ones)')
    .option('--sizes <numbers>', 'the library sizes for scale and erasure', parseSizes, [10_000, 100_000])
    .option('--keep <folder>', 'where scale keeps its libraries, so that each is indexed only once')
    .action(bench),
);
