import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { chunksOf } from '../../../../common/sequences.ts';
import { PAGE_SIZE, type RecordedVerdict } from '../../../../servers/history/contract.ts';
import type { Ranked } from '../../ranking/entry.ts';
import { leadersOf, type Ranking, whoMatter } from '../../ranking/ranking.ts';
import { reportOf } from '../../reports/report.ts';
import { renderText } from '../../reports/text.ts';
import { LATEST_REPORT } from '../../reports/wording.ts';
import type { ScreeningParts, ScreeningState, ScreeningUpdate } from '../state.ts';

/** People whose evidence the saved report quotes. It lists the other leaders in a line each. */
const QUOTED = 20;

function verdictOf({ person: { candidate, assessment }, place }: { person: Ranked; place: number }): RecordedVerdict {
  const { score, verdict, blockers } = assessment;
  const statuses = assessment.statuses.map((status) => status.charAt(0)).join('');
  return {
    candidate_id: candidate.id,
    document_hash: candidate.document.hash,
    rank: place + 1,
    score,
    verdict,
    blockers,
    statuses,
  };
}

/** A member who has not got all of the job's resumes must not put their ranking in the place of a colleague's. */
async function whyPartial({ context, library }: ScreeningParts, { job, size }: Ranking): Promise<string | null> {
  const { team } = library;
  if (!team) return null;
  await team.follow();
  if (job.folders.some(team.isFetching)) return "colleagues' resumes are still arriving. Update it once they have";
  const isOwn = job.folders.every((folder) => context.settings.read().folders.includes(folder));
  return size === 0 && (job.latest_run || !isOwn) ? 'nobody shares any resumes in its folders' : null;
}

/** Saves the report and records the verdicts of those who matter, unless the job's last run says the same. */
export async function generateReport(state: ScreeningState, parts: ScreeningParts): Promise<ScreeningUpdate> {
  const { context, library, ranker } = parts;
  const ranking = await ranker.lastMade(state);
  const { job, brief, embeddings } = ranking;
  const facts = { criteria_version: job.criteria_version, as_of: brief.asOf, embeddings };
  const verdicts = whoMatter(ranking).map(verdictOf);
  const whole =
    verdicts.length < ranking.size ? { counts: await ranking.order.verdicts(), sent: verdicts.length } : undefined;
  const digest = createHash('sha256')
    .update(JSON.stringify([facts, verdicts, ...(whole ? [whole] : [])]))
    .digest('hex');

  const content = renderText(await reportOf(library, { ...ranking, people: leadersOf(ranking) }, { chosen: QUOTED }));
  const save = (path: string): Promise<unknown> =>
    context.filesystem.call('write_file', { filepath: join(context.workspace, path), content });
  await save(LATEST_REPORT);
  if (digest === job.latest_run?.digest) return {};
  const reason = await whyPartial(parts, ranking);
  if (reason) {
    context.events.emit({ type: 'trouble', message: `The ranking of ${job.title} was not recorded: ${reason}.` });
    return {};
  }

  const report = `reports/${job.id}/${brief.asOf}-${digest.slice(0, 8)}.txt`;
  await save(report);
  // The same ranking after the same run has the same key, so neither a retry nor a second process doubles it.
  const key = `${job.id} after ${job.latest_run?.id ?? 'none'} ${digest}`;
  const chunks = verdicts.length > 0 ? chunksOf(verdicts, PAGE_SIZE) : [[]];
  const distribution = await ranking.order.distribution();
  for (const chunk of chunks) {
    const run =
      chunk === chunks.at(-1) ? { ...facts, round_id: job.round_id, digest, report, distribution } : undefined;
    await context.history.call('record_screening', { key, job_id: job.id, verdicts: chunk, run, whole });
  }
  context.events.emit({ type: 'jobs' });
  return {};
}
