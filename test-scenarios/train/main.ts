import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { parseModel, shippedModel, writeModel } from '../../agent/matching/resume/learnt/model.ts';
import type { TextDocument } from '../../common/document.ts';
import { UserError } from '../../common/errors.ts';
import { withLayout } from '../../common/layout.ts';
import { createExtractor } from '../../servers/filesystem/extract/document.ts';
import { limitsFrom } from '../../servers/filesystem/limits.ts';
import { printTable, runCommand } from '../support/measuring.ts';
import { type Example, Labels } from './labels.ts';
import { measure } from './measure.ts';
import { train } from './train.ts';

/** Scans and files that cannot be read are passed over. */
async function readDocuments(folder: string, files: readonly string[]): Promise<Map<string, TextDocument>> {
  const extract = createExtractor();
  const documents = new Map<string, TextDocument>();
  for (const file of files) {
    try {
      const { text, layout } = await extract(join(folder, file), { ocr: false, limits: limitsFrom({}) });
      documents.set(file, withLayout(text, layout));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return documents;
}

async function run(
  folder: string,
  labelFile: string,
  { out, measureOnly }: { out: string; measureOnly?: true },
): Promise<void> {
  const lines = (await readFile(labelFile, 'utf8')).trim().split('\n');
  const labels = lines.map((line) => Labels.parse(JSON.parse(line)));
  const tested = labels.filter(({ split }) => split === 'test').map(({ file }) => file);
  const files = measureOnly
    ? tested
    : (await readdir(folder, { recursive: true })).filter((file) => /\.(?:pdf|docx|txt)$/i.test(file));
  const documents = await readDocuments(folder, files.sort());
  const examples = (wanted: Labels['split']): Example[] =>
    labels.flatMap(({ file, split, ...rest }) => {
      const document = documents.get(file);
      return document && split === wanted ? { ...rest, document } : [];
    });

  const written = measureOnly ? null : writeModel(train(examples('train'), [...documents.values()]));
  if (written) await writeFile(out, written);
  const figures = measure(examples('test'), written ? parseModel(written) : shippedModel());
  printTable(
    `The reader, on ${examples('test').length} CVs whose labels it has not learnt from`,
    ['', 'Right', 'Of'],
    figures.map(({ measure: name, right, of }) => [name, of === 0 ? '–' : (right / of).toFixed(2), String(of)]),
  );
}

await runCommand(
  new Command('npm run train --')
    .description("Learns the resume reader's weights from a folder of CVs, some of them labelled, and measures it.")
    .argument('<folder>', 'the CVs')
    .argument('<labels>', 'one line of JSON for each labelled CV: see docs/reading.md')
    .option('--out <file>', 'where the weights go', 'data/resume/model.txt')
    .option('--measure-only', 'measure the shipped weights, and learn nothing')
    .action(run),
);
