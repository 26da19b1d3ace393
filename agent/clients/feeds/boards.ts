/** The public job boards of Greenhouse, Lever and Ashby. None needs a key. */
import { z } from 'zod';
import type { FeedSource } from '../../../servers/history/contract.ts';
import { allItems, type RawPosting } from './listing.ts';
import { type Line, sendForJson } from './request.ts';

type Board = Extract<FeedSource, { board: string }>;

const SERVICES: Record<Board['kind'], string> = {
  greenhouse: 'https://boards-api.greenhouse.io',
  lever: 'https://api.lever.co',
  lever_eu: 'https://api.eu.lever.co',
  ashby: 'https://api.ashbyhq.com',
};
const LEVER_PAGE = 100;

const Text = z.string().nullish();
const Jobs = z.object({ jobs: z.array(z.unknown()) });

const GreenhouseJob = z
  .object({
    id: z.number(),
    title: z.string(),
    company_name: Text,
    location: z.object({ name: Text }).nullish(),
    absolute_url: Text,
    content: z.string(),
  })
  .transform(
    (job): RawPosting => ({
      key: String(job.id),
      title: job.title,
      company: job.company_name,
      location: job.location?.name,
      address: job.absolute_url,
      description: job.content,
    }),
  );

const LeverJob = z
  .object({
    id: z.string(),
    text: z.string(),
    categories: z.object({ location: Text }).nullish(),
    workplaceType: Text,
    hostedUrl: Text,
    description: Text,
    lists: z.array(z.object({ text: z.string(), content: z.string() })).nullish(),
    additional: Text,
  })
  .transform(
    (job): RawPosting => ({
      key: job.id,
      title: job.text,
      location: job.categories?.location,
      workplace: job.workplaceType,
      address: job.hostedUrl,
      // The requirements are in the lists, whose content is bare `<li>` items.
      description: [
        job.description,
        ...(job.lists ?? []).map(({ text, content }) => `<h3>${text}</h3><ul>${content}</ul>`),
        job.additional,
      ].join(''),
    }),
  );

const AshbyJob = z
  .object({ title: z.string(), location: Text, workplaceType: Text, jobUrl: z.string(), descriptionHtml: z.string() })
  .transform(
    (job): RawPosting => ({
      key: job.jobUrl.split('/').findLast(Boolean) ?? job.jobUrl,
      title: job.title,
      location: job.location,
      workplace: job.workplaceType,
      address: job.jobUrl,
      description: job.descriptionHtml,
    }),
  );
const Unlisted = z.object({ isListed: z.literal(false) });

async function entriesOf({ kind, board, only }: Board, line: Line): Promise<(RawPosting | undefined)[]> {
  const service = line.environment[`PLAINSIFT_${kind.toUpperCase()}_URL`] || SERVICES[kind];
  const name = encodeURIComponent(board);
  if (kind === 'greenhouse') {
    const { jobs } = await sendForJson({ url: `${service}/v1/boards/${name}/jobs?content=true` }, Jobs, line);
    return jobs.map((job) => GreenhouseJob.safeParse(job).data);
  }
  if (kind === 'ashby') {
    const { jobs } = await sendForJson({ url: `${service}/posting-api/job-board/${name}` }, Jobs, line);
    // An unlisted job is for those who were given its address.
    return jobs.filter((job) => only || !Unlisted.safeParse(job).success).map((job) => AshbyJob.safeParse(job).data);
  }
  const jobs = await allItems(LEVER_PAGE, (skip) => {
    const url = `${service}/v0/postings/${name}?mode=json&skip=${skip}&limit=${LEVER_PAGE}`;
    return sendForJson({ url }, z.array(z.unknown()), line);
  });
  return jobs.map((job) => LeverJob.safeParse(job).data);
}

/** "Larkmoor Health" for `larkmoor-health`: only Greenhouse says whose board it is. */
function companyOf({ board }: Board): string {
  return board.replace(/[-_]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** An entry in another form gives null. */
export async function fetchBoard(source: Board, line: Line): Promise<(RawPosting | null)[]> {
  const entries = await entriesOf(source, line);
  return entries
    .filter((entry) => source.only === null || entry?.key === source.only)
    .map((entry) => (entry ? { ...entry, company: entry.company ?? companyOf(source) } : null));
}
