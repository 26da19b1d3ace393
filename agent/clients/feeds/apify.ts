/** An Apify actor. A run costs money, so one that was started is remembered and collected, never started again. */
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { FeedSource } from '../../../servers/history/contract.ts';
import { allItems, type RawPosting } from './listing.ts';
import { Gone, type Line, sendForJson } from './request.ts';

export interface ApifyAccount {
  token: string;
  /** The run that was started and not yet collected. */
  run: string | null;
  rememberRun(run: string | null): Promise<void>;
}

const SERVICE = 'https://api.apify.com';
const DATASET_PAGE = 250;
const POLL_MS = 2000;
const POLLS = 150;
const FAILED = ['FAILED', 'ABORTED', 'TIMED-OUT'];

const Run = z
  .object({ data: z.object({ id: z.string(), status: z.string(), defaultDatasetId: z.string() }) })
  .transform(({ data }) => data);

/** Each actor names its fields as it likes. These are the usual names, in lower case and the best first. */
const FIELDS = {
  title: ['title', 'jobtitle', 'positionname', 'position'],
  company: ['companyname', 'company', 'employer', 'organization'],
  location: ['location', 'joblocation', 'formattedlocation', 'city'],
  address: ['joburl', 'url', 'link', 'applyurl'],
  description: ['descriptionhtml', 'jobdescriptionhtml', 'description', 'jobdescription', 'descriptiontext'],
};
const Item = z.record(z.string(), z.unknown());
const Value = z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]);

function offeredIn(item: unknown): RawPosting | null {
  const entries = Object.entries(Item.safeParse(item).data ?? {});
  const values = new Map(entries.map(([name, value]) => [name.replaceAll('_', '').toLowerCase(), value]));
  const field = (names: string[]): string | undefined =>
    names.map((name) => Value.safeParse(values.get(name)).data).find(Boolean);
  const [title, company, location, address, description] = Object.values(FIELDS).map(field);
  if (!title || !description) return null;
  // Not the address: scrapers keep tracking parameters in it, which differ in each run.
  const id = z.union([z.string(), z.number()]).safeParse(values.get('jobid') ?? values.get('id')).data;
  return { key: String(id ?? '') || `${title} ${company} ${location}`, title, company, location, address, description };
}

export async function fetchActor(
  { actor, input }: Extract<FeedSource, { kind: 'apify' }>,
  { token, run: earlier, rememberRun }: ApifyAccount,
  line: Line,
): Promise<(RawPosting | null)[]> {
  const service = line.environment.PLAINSIFT_APIFY_URL || SERVICE;
  const call = <Shape>(path: string, shape: z.ZodType<Shape>, body?: string): Promise<Shape> =>
    sendForJson({ url: `${service}/v2/${path}`, token, body }, shape, line);
  const look = (id: string): Promise<z.infer<typeof Run>> => call(`actor-runs/${encodeURIComponent(id)}`, Run);

  async function collect(id: string): Promise<unknown[]> {
    let run = await look(id);
    for (let poll = 0; run.status !== 'SUCCEEDED'; poll++) {
      if (FAILED.includes(run.status))
        throw new Gone('INTERNAL_ERROR', `The run ended as ${run.status}. Its log is in Apify's console.`);
      if (poll === POLLS) throw new UserError('TIMEOUT', 'The run is still going. Refresh later to collect it.');
      await sleep(POLL_MS, undefined, { signal: line.signal });
      run = await look(id);
    }
    const dataset = `datasets/${encodeURIComponent(run.defaultDatasetId)}/items?format=json&limit=${DATASET_PAGE}`;
    return allItems(DATASET_PAGE, (offset) => call(`${dataset}&offset=${offset}`, z.array(z.unknown())));
  }

  const id = earlier ?? (await call(`actors/${encodeURIComponent(actor)}/runs`, Run, input)).id;
  await rememberRun(id);
  try {
    return (await collect(id)).map(offeredIn);
  } catch (error) {
    if (error instanceof Gone) await rememberRun(null);
    throw error;
  }
}
