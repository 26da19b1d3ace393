import { basename } from 'node:path';
import type { Command } from 'commander';
import type { CriterionEvidence, Fit } from '../../agent/recruiting/fit/fit.ts';
import { VERDICT_WORDS } from '../../agent/recruiting/reports/wording.ts';
import { UserError } from '../../common/errors.ts';
import { oneLine } from '../../common/text.ts';
import { type FittedAd, fitJson } from '../json/fit.ts';
import type { Workspace } from '../workspace.ts';
import { type JobFiles, jobFiles } from './terminal/job-files.ts';
import { asOfOption, jobOption, jsonOption } from './terminal/options.ts';
import { EXIT, print, printable, printJson, styled, warn } from './terminal/output.ts';
import { namedPath, rootsOf } from './terminal/paths.ts';
import { VERDICT_STYLES } from './terminal/ranking.ts';
import { withWorkspace } from './terminal/session.ts';

interface FitOptions {
  job?: string[];
  inbox?: true;
  location?: string;
  languages?: string;
  authorisation?: string;
  asOf?: string;
  json?: true;
}

const EXAMPLES = `
Examples:
  plainsift fit my-cv.pdf --job postings/
  plainsift fit my-cv.pdf --inbox --languages "German (B1)" --authorisation "needs sponsorship"`;

function nameOf({ ad, file, postingId }: FittedAd): string {
  const source = postingId ?? (file && basename(file));
  return oneLine(
    `${ad.title ?? 'Untitled job'}${ad.company ? ` at ${ad.company}` : ''}${source ? ` (${source})` : ''}`,
  );
}

function printFit(name: string, fit: Fit, rank: number): void {
  const listed = (findings: CriterionEvidence[]): string[] =>
    findings.length > 0 ? [findings.map(({ criterion }) => criterion).join('; ')] : [];
  const details: [label: string, texts: string[]][] = [
    ['Blocker', fit.blockers],
    ['Direct', listed(fit.direct.filter(({ status }) => status === 'met'))],
    ['In part', listed(fit.direct.filter(({ status }) => status !== 'met'))],
    ['Adjacent', listed(fit.adjacent)],
    ['Gaps', listed(fit.gaps)],
    ['Red flag', fit.redFlags.map(({ sentence, reason }) => `"${sentence}" ${reason}`)],
  ];
  const verdict = styled(VERDICT_STYLES[fit.verdict], `${fit.score.toFixed(1)} ${VERDICT_WORDS[fit.verdict]}`);
  const lines = details.flatMap(([label, texts]) =>
    texts.map((text) => `   ${styled('dim', label.padEnd(9))}${printable(oneLine(text))}`),
  );
  print(`${rank}. ${styled('bold', name)}: ${verdict}`, ...lines, '');
}

async function fitAll(workspace: Workspace, resume: string, jobs: JobFiles, options: FitOptions): Promise<FittedAd[]> {
  const { agent, filesystem } = workspace;
  const [{ readAd }, { bestFitFirst }] = await Promise.all([
    import('../../agent/matching/job/read-ad.ts'),
    import('../../agent/recruiting/fit/fit.ts'),
  ]);
  const { location = '', languages = '', authorisation = '', asOf } = options;
  const subject = await agent.fits.file(resume, { location, languages, authorisation });
  const fitted: FittedAd[] = [];
  function judge(text: string, file: string | null, postingId: string | null): void {
    const ad = readAd(text);
    fitted.push({ ad, file, postingId, fit: agent.fits.toAd(subject, ad, asOf) });
  }
  await jobs.forEach(filesystem, ({ text, file }) => judge(text, file, null));
  for (const { id, text, vanished_at } of options.inbox ? await agent.inbox.waiting() : [])
    if (!vanished_at) judge(text, null, id);
  return bestFitFirst(fitted);
}

async function fit(typed: string, options: FitOptions, command: Command): Promise<void> {
  if (!options.job && !options.inbox) command.error('error: give --job <path>, or --inbox');
  const resume = namedPath(typed);
  if (resume.isFolder)
    throw new UserError('INVALID_PATH', `${resume.path} is a folder. Give one resume, or use "match".`);
  const jobs = jobFiles(options.job ?? []);
  const fitted = await withWorkspace(command, (workspace) => fitAll(workspace, resume.path, jobs, options), {
    extraRoots: [...rootsOf([resume]), ...jobs.roots],
  });
  if (fitted.length === 0 && options.inbox) warn('The inbox is empty. Fill it with "plainsift feeds add ADDRESS".');
  for (const [place, each] of fitted.entries()) {
    if (options.json) printJson(fitJson(each, place + 1));
    else if (each.fit) printFit(nameOf(each), each.fit, place + 1);
    if (each.fit) continue;
    warn(`${nameOf(each)} names no requirement. Give the whole ad.`);
    process.exitCode ||= EXIT.needsClarifying;
  }
}

export function fitCommand(program: Command): void {
  program
    .command('fit')
    .summary('rank jobs for one resume')
    .description('Gives each job a verdict with its blockers, and direct and adjacent skills apart. It stores nothing.')
    .argument('<resume>', 'one resume')
    .addOption(jobOption().makeOptionMandatory(false))
    .option('--inbox', 'the open postings that wait in the inbox')
    .option('--location <text>', 'where you live, such as "Leeds, UK" or "remote only"')
    .option('--languages <text>', 'such as "English (native), German (B1)"')
    .option('--authorisation <text>', 'such as "needs sponsorship" or "UK citizen"')
    .addOption(asOfOption())
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLES)
    .action(fit);
}
