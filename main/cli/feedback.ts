import type { Command } from 'commander';
import { readBytes } from '../../agent/clients/filesystem.ts';
import { count } from '../../agent/recruiting/reports/wording.ts';
import type { FeedbackPreview } from '../../agent/writing/pack/preview.ts';
import { UserError } from '../../common/errors.ts';
import { confirm, yesOption } from './terminal/confirm.ts';
import { jsonOption } from './terminal/options.ts';
import { print, printJson, warn } from './terminal/output.ts';
import { namedPath, rootsOf } from './terminal/paths.ts';
import { withFilesystem, withWorkspace } from './terminal/session.ts';
import { tableLines } from './terminal/table.ts';

function printViews({ views }: FeedbackPreview): void {
  const lines = tableLines(views, [
    { heading: 'Candidate', cell: ({ label }) => label, widest: 32 },
    { heading: 'Client says', cell: ({ choice }) => choice ?? '' },
    { heading: 'Said before', cell: ({ earlier }) => earlier?.choice ?? '' },
    { heading: 'Comment', cell: ({ comment }) => comment ?? '', widest: 70 },
  ]);
  print(...lines);
}

async function feedback(job: string, typed: string, { json }: { json?: true }, command: Command): Promise<void> {
  const file = namedPath(typed);
  const access = { roots: rootsOf([file]), writable: [] };
  const bytes = await withFilesystem(access, (filesystem) => readBytes(filesystem, file.path));
  await withWorkspace(command, async ({ agent: { library, packs, decisions } }) => {
    await library.read();
    const jobId = await packs.findJob(job);
    const preview = await packs.previewFeedback({ jobId, bytes });
    if (!preview) throw new UserError('INVALID_ARGUMENT', `${file.path} is not the feedback sheet of a client pack.`);
    const { views, unchanged, unanswered, problems } = preview;
    problems.forEach(warn);
    if (views.length > 0) {
      if (!json) printViews(preview);
      await confirm(command, `Record the client's view of ${count(views.length, 'person', 'people')}?`);
      await decisions.recordClientViews(jobId, views);
    }
    const recorded = views.map(({ candidateId, choice, comment }) => ({ candidate_id: candidateId, choice, comment }));
    if (json) printJson({ job_id: jobId, recorded, unchanged, unanswered, problems });
    else print(`${views.length} recorded, ${unchanged} recorded already, ${unanswered} not answered.`);
  });
}

export function feedbackCommand(program: Command): void {
  program
    .command('feedback')
    .summary("record a client's filled feedback sheet")
    .description("Shows what the sheet says, then records it as the client's view. It moves nobody.")
    .argument('<job>', "a job's id, or words of its title or company")
    .argument('<file>', 'the .xlsx file that came with the pack')
    .addOption(yesOption())
    .addOption(jsonOption())
    .action(feedback);
}
