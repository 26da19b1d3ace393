/** A pipeline of the shipped resumes in three shipped jobs. The scores are real; what became of each person is invented. */
import { DAY_MS, dayOf } from '../../../common/days.ts';
import frontendAd from '../../../data/sample-jobs/frontend-developer.txt?raw';
import accountantAd from '../../../data/sample-jobs/senior-accountant.txt?raw';
import warehouseAd from '../../../data/sample-jobs/warehouse-supervisor.txt?raw';
import { SAMPLE_KEY, type Tier } from '../../../servers/history/contract.ts';
import type { Library } from '../../library/library.ts';
import { readAd } from '../../matching/job/read-ad.ts';
import type { Context } from '../../workspace/context.ts';
import { sampleFolder } from '../jobs/folders.ts';
import { UNTITLED } from '../ranking/brief.ts';
import type { Ranked } from '../ranking/entry.ts';
import type { Ranker } from '../ranking/ranker.ts';

/** Each stage in turn, with how many days ago the application entered it. */
type SampleStages = Record<string, number>;

/** The stories go to the best-ranked people, in order. */
const SAMPLE_JOBS: { text: string; company: string; tier: Tier; stories: SampleStages[] }[] = [
  {
    text: frontendAd,
    company: 'Lanternfish Learning',
    tier: 1,
    stories: [
      { review: 38, phone_screen: 35, interview: 28, final: 19, offer: 12 },
      { review: 36, phone_screen: 32, interview: 24, rejected: 17 },
      { review: 21, phone_screen: 16, interview: 4 },
      { review: 24, phone_screen: 15 },
      { review: 3 },
      { review: 36, rejected: 33 },
    ],
  },
  {
    text: accountantAd,
    company: 'Kestrel Peak Outdoor',
    tier: 2,
    stories: [
      { review: 58, phone_screen: 54, interview: 46, final: 39, offer: 33, hired: 27 },
      { review: 57, phone_screen: 53, interview: 44, final: 38, withdrawn: 35 },
      { review: 55, phone_screen: 49, ghosted: 25 },
      { review: 56, phone_screen: 51, rejected: 47 },
      { review: 57, rejected: 52 },
    ],
  },
  {
    text: warehouseAd,
    company: 'Harrow & Pike Logistics',
    tier: 3,
    stories: [
      { review: 22, phone_screen: 19, interview: 11, final: 2 },
      { review: 25, phone_screen: 20, interview: 13 },
      { review: 9, phone_screen: 5 },
      { review: 18 },
      { review: 6 },
    ],
  },
];

async function tell(
  context: Context,
  job_id: string,
  { candidate, assessment }: Ranked,
  story: SampleStages,
): Promise<void> {
  const { history } = context;
  const [first, ...later] = Object.entries(story).map(([stage, daysAgo]) => ({
    // With keys that repeat, trying the sample twice tells each story once.
    key: `${SAMPLE_KEY} ${job_id} ${candidate.id} ${stage}`,
    stage,
    on: dayOf(context.now().getTime() - daysAgo * DAY_MS),
  }));
  if (!first) return;
  const fit = { score: assessment.score, verdict: assessment.verdict };
  const { application } = await history.call('log_application', { ...first, job_id, candidate_id: candidate.id, fit });
  for (const step of later) await history.call('update_application', { ...step, application_id: application.id });
}

export async function addSamplePipeline(context: Context, library: Library, ranker: Ranker): Promise<void> {
  const { history, events } = context;
  const folders = [await library.addFolder(sampleFolder())];
  await library.read(folders);
  for (const { text, company, tier, stories } of SAMPLE_JOBS) {
    const { title, criteria } = readAd(text);
    const { job } = await history.call('save_job', {
      text,
      title: title ?? UNTITLED,
      company,
      folders,
      criteria,
      sample: true,
    });
    await history.call('set_company_tier', { company, tier });
    const { people } = await ranker.rank({ jobId: job.id, embeddings: false });
    for (const [rank, person] of people.slice(0, stories.length).entries())
      await tell(context, job.id, person, stories[rank] ?? {});
  }
  events.emit({ type: 'jobs' });
}
