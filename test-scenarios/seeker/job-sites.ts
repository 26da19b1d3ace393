/** Greenhouse, Lever, Ashby, Apify and a careers page, in their documented formats, on one loopback server. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const APIFY_TOKEN = 'apify_api_invented';

const SERVICES = ['GREENHOUSE', 'LEVER', 'LEVER_EU', 'ASHBY', 'APIFY'];

const escaped = (html: string) => html.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const items = ({ needs }) => needs.map((need) => `<li>${need}</li>`).join('');
const about = ({ id }) => `<p>Opening ${id} in our R&amp;D shop.</p>`;
const html = (job) => `${about(job)}<h3>Requirements</h3><ul>${items(job)}</ul>`;

export const welders = (amount: number, town = 'Leeds') =>
  Array.from({ length: amount }, (_, at) => ({
    id: at + 1,
    title: `Welder ${at + 1}`,
    town,
    needs: ['TIG welding', 'Blueprint reading'],
  }));

const greenhouse = (job) => ({
  id: job.id,
  title: job.title,
  location: { name: job.town },
  absolute_url: `https://boards.example.com/${encodeURIComponent(job.town)}/jobs/${job.id}`,
  content: job.id % 2 ? escaped(html(job)) : escaped(escaped(html(job))),
});

const lever = (job) => ({
  id: `lever-${job.id}`,
  text: job.title,
  categories: { location: job.town },
  hostedUrl: `https://lever.example.com/${encodeURIComponent(job.town)}/lever-${job.id}`,
  description: about(job),
  lists: [{ text: 'Requirements', content: items(job) }],
  additional: '',
});

const ashby = (job) => ({
  title: job.title,
  location: job.town,
  workplaceType: 'OnSite',
  isListed: !job.unlisted,
  jobUrl: `https://ashby.example.com/${encodeURIComponent(job.town)}/ashby-${job.id}`,
  descriptionHtml: html(job),
});

const scraped = (job) => ({
  id: job.id,
  positionName: job.title,
  company: 'Harbour',
  location: job.town,
  description: html(job),
});

const jsonLd = (job) => ({
  '@type': 'JobPosting',
  title: job.title,
  hiringOrganization: { '@type': 'Organization', name: 'Harbour' },
  jobLocation: [{ '@type': 'Place', address: { '@type': 'PostalAddress', addressLocality: job.town } }],
  validThrough: job.until,
  description: html(job),
});

/** `trouble` may answer a request in the site's place, and returns true if it has. */
export async function startJobSites() {
  const state = { jobs: [], requests: [], runStatus: 'SUCCEEDED', trouble: null };

  function replyTo(method: string, { pathname, searchParams }: URL) {
    const { jobs } = state;
    const page = (from: string) =>
      jobs.slice(Number(searchParams.get(from))).slice(0, Number(searchParams.get('limit')));
    const run = (status: string) => ({ data: { id: 'run1', status, defaultDatasetId: 'set1' } });
    const block = (json) => `<script type="application/ld+json">${JSON.stringify(json)}</script>`;
    const withoutText = ({ content: _, ...job }) => job;
    return {
      'GET /v1/boards/harbour/jobs': () => ({
        jobs: jobs.map(greenhouse).map((job) => (searchParams.get('content') === 'true' ? job : withoutText(job))),
      }),
      'GET /v0/postings/harbour': () => page('skip').map(lever),
      'GET /posting-api/job-board/harbour': () => ({ jobs: jobs.map(ashby) }),
      'POST /v2/actors/someone~scraper/runs': () => run('READY'),
      'GET /v2/actor-runs/run1': () => run(state.runStatus),
      'GET /v2/datasets/set1/items': () => page('offset').map(scraped),
      'GET /careers': () => `<html>${block({ '@type': 'WebSite' })}${block({ '@graph': jobs.map(jsonLd) })}</html>`,
    }[`${method} ${pathname}`]?.();
  }

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    state.requests.push({ method, url, body: await text(request) });
    if (state.trouble?.(request, response)) return;
    if (url.startsWith('/v2/') && headers.authorization !== `Bearer ${APIFY_TOKEN}`)
      return response.writeHead(401).end();
    const reply = replyTo(method, new URL(url, origin));
    response.writeHead(reply ? 200 : 404).end(typeof reply === 'object' ? JSON.stringify(reply) : reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(state, {
    origin,
    /** Sends the requests for every service here. */
    environment: Object.fromEntries(SERVICES.map((service) => [`PLAINSIFT_${service}_URL`, origin])),
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  });
}
