/** Any job page, by the schema.org `JobPosting` that sites publish in JSON-LD for search engines. */
import iconv from 'iconv-lite';
import { z } from 'zod';
import type { RawPosting } from './listing.ts';
import { Gone, jsonOf, type Line, send } from './request.ts';

const JSON_LD_OPENS = /<script\b[^<>]{0,500}application\/ld\+json[^<>]{0,500}>/i;
/** In a `Content-Type` header or a `<meta>` tag. */
const CHARSET = /charset=["']?([\w-]+)/i;
const HEAD_BYTES = 1024;

/** schema.org allows one value or several anywhere, and a thing or just its name. */
const first = <Value>(value: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  z.preprocess((given) => [given].flat()[0], value.optional().catch(undefined));
const Name = first(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]));
const Address = z
  .object({ addressLocality: Name, addressRegion: Name, addressCountry: Name })
  .transform((parts) => Object.values(parts).filter(Boolean).join(', '));

const JobPosting = z.object({
  title: z.string(),
  description: z.string(),
  qualifications: first(z.string()),
  hiringOrganization: Name,
  jobLocation: first(z.object({ address: z.union([z.string(), Address]) })),
  jobLocationType: Name,
  url: Name,
  validThrough: Name,
});
const Typed = z.object({ '@type': z.unknown().refine((type) => /\bJobPosting\b/.test(String(type))) });

/** Wherever they lie: in arrays, under `@graph`, or as the items of a list. */
function postingsUnder(root: unknown): unknown[] {
  const [found, waiting]: [unknown[], unknown[]] = [[], [root]];
  for (const node of waiting) {
    if (Typed.safeParse(node).success) found.push(node);
    else if (typeof node === 'object' && node !== null) for (const inner of Object.values(node)) waiting.push(inner);
  }
  return found;
}

/** A day with no time is open until its end. */
function hasClosed(node: unknown, now: Date): boolean {
  const until = JobPosting.safeParse(node).data?.validThrough ?? '';
  return Date.parse(until.includes('T') ? until : `${until}T23:59:59`) < now.getTime();
}

function postingsInPage(html: string, address: string, now: Date): (RawPosting | null)[] {
  const blocks = html.split(JSON_LD_OPENS).slice(1);
  // Sites leave raw line breaks inside strings, which JSON forbids.
  const nodes = blocks.map((rest) => jsonOf(rest.split(/<\/script/i, 1)[0]?.replace(/[\t\r\n]/g, ' ') ?? ''));
  const open = postingsUnder(nodes).filter((node) => !hasClosed(node, now));
  return open.map((node) => {
    const job = JobPosting.safeParse(node).data;
    if (!job) return null;
    const location = job.jobLocation?.address;
    const isQuoted = !job.qualifications || job.description.includes(job.qualifications);
    return {
      key: open.length === 1 ? address : `${job.title} ${location}`,
      title: job.title,
      company: job.hiringOrganization,
      location,
      workplace: job.jobLocationType === 'TELECOMMUTE' ? 'remote' : null,
      address: open.length === 1 ? address : (job.url ?? null),
      description: job.description,
      qualifications: isQuoted ? null : job.qualifications,
    };
  });
}

/** A page that has gone lists nothing: that is how a site closes a job. */
export async function fetchPage(address: string, line: Line, now: Date): Promise<(RawPosting | null)[]> {
  try {
    const { headers, bytes } = await send({ url: address }, line);
    const charset = CHARSET.exec(`${headers.get('content-type')} ${bytes.toString('latin1', 0, HEAD_BYTES)}`)?.[1];
    const html = iconv.decode(bytes, charset && iconv.encodingExists(charset) ? charset : 'utf8');
    return postingsInPage(html, address, now);
  } catch (error) {
    if (error instanceof Gone) return [];
    throw error;
  }
}
