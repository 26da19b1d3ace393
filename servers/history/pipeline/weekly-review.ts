import { type PipelineSummary, STALE_AFTER_DAYS, stageIndex, type Tracked, type WeeklyReview } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { type Entry, isStale, readEntries } from './entries.ts';
import { longestWaitFirst, summaryOf } from './lists.ts';
import { describe } from './tracked.ts';

const MOST_LISTED = 20;
const MOST_ADVISED = 3;
/** After this many, one more is unlikely to be answered. */
const ENOUGH_FOLLOW_UPS = 2;
const NO_TIER = 4;

function stagesLeft({ job, current }: Entry): number {
  return job.rounds.length - stageIndex(job, current.stage);
}

/** Real before invented, then nearest to a hire, then the most wanted company. */
function mostPressingFirst(a: Entry, b: Entry): number {
  return (
    Number(a.job.sample) - Number(b.job.sample) ||
    stagesLeft(a) - stagesLeft(b) ||
    (a.job.tier ?? NO_TIER) - (b.job.tier ?? NO_TIER) ||
    longestWaitFirst(a, b)
  );
}

function adviceOn({ stage, follow_ups, own }: Tracked): string {
  if (follow_ups >= ENOUGH_FOLLOW_UPS) return `Consider marking it ghosted, after ${follow_ups} follow-ups`;
  if (stage === 'offer') return own ? 'Answer the offer' : 'Ask for an answer to the offer';
  return own ? 'Ask where the application stands' : 'Decide, or tell them where they stand';
}

function label({ id, name, job_title, company, sample }: Tracked): string {
  return `${name ?? 'No name'}, ${job_title}${company ? ` at ${company}` : ''} (${id}${sample ? ', sample' : ''})`;
}

function summaryLines({ total, open, sample, stages }: PipelineSummary): string[] {
  const invented = sample > 0 ? `, ${sample} of them from the sample` : '';
  return [
    `${open} open and ${total - open} finished${invented}.`,
    ...stages.filter(({ count }) => count > 0).map(({ name, count }) => `- ${name}: ${count}`),
  ];
}

function textOf({ summary, stale, first }: Omit<WeeklyReview, 'text'>): string {
  if (summary.total === 0) return 'The pipeline is empty. Decide on somebody in a job, or log an application.';
  const opening = ['Weekly review', '', ...summaryLines(summary), ''];
  if (summary.stale === 0) return [...opening, 'Nothing is stale, so nothing needs chasing.'].join('\n');
  const unlisted = summary.stale - stale.length;
  return [
    ...opening,
    `Stale, with nothing for ${STALE_AFTER_DAYS} days or more: ${summary.stale}`,
    ...stale.map((each) => `- ${label(each)}: ${each.stage_name}, ${each.idle_days} days`),
    ...(unlisted > 0 ? [`- and ${unlisted} more`] : []),
    '',
    'Do first',
    ...first.map(({ application, advice }, index) => `${index + 1}. ${advice}: ${label(application)}`),
  ].join('\n');
}

export async function weeklyReview(tx: Transaction): Promise<WeeklyReview> {
  const entries = await readEntries(tx);
  const stale = entries.filter((entry) => isStale(entry));
  const pressing = await describe(tx, stale.toSorted(mostPressingFirst).slice(0, MOST_ADVISED));
  const review = {
    summary: summaryOf(entries),
    stale: await describe(tx, stale.toSorted(longestWaitFirst).slice(0, MOST_LISTED)),
    first: pressing.map((application) => ({ application, advice: adviceOn(application) })),
  };
  return { ...review, text: textOf(review) };
}
