/** From an address as the user copies it out of a browser to the feed that it stands for, and back to words. */
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { FeedSource } from '../../../servers/history/contract.ts';
import { jsonOf } from '../../clients/feeds/request.ts';

type BoardKind = Extract<FeedSource, { board: string }>['kind'];

const BOARD_HOSTS: [host: RegExp, kind: BoardKind][] = [
  [/^(?:job-)?boards\.(?:eu\.)?greenhouse\.io$/, 'greenhouse'],
  [/^jobs\.lever\.co$/, 'lever'],
  [/^jobs\.eu\.lever\.co$/, 'lever_eu'],
  [/^jobs\.ashbyhq\.com$/, 'ashby'],
];
const SERVICE_NAMES: Record<BoardKind, string> = {
  greenhouse: 'Greenhouse',
  lever: 'Lever',
  lever_eu: 'Lever',
  ashby: 'Ashby',
};
/** They say where a link was clicked, and would make one page into many feeds. */
const TRACKING = /^(?:utm_\w+|gclid|fbclid)$/;

const refusal = (message: string): UserError => new UserError('INVALID_ARGUMENT', message);

function urlOf(typed: string): { url: URL; path: string[] } {
  const address = typed.trim();
  try {
    const url = new URL(address.includes('://') ? address : `https://${address}`);
    const isWeb = /^https?:$/.test(url.protocol) && url.hostname.includes('.') && !url.username;
    if (isWeb) return { url, path: url.pathname.split('/').filter(Boolean).map(decodeURIComponent) };
  } catch {
    // It is refused below, with the rest that are no address.
  }
  throw refusal(`"${address}" is not a web address. Copy it from your browser's address bar.`);
}

function boardOf(kind: BoardKind, { searchParams }: URL, path: string[]): FeedSource {
  // Greenhouse has /acme/jobs/123, and /embed/job_app?for=acme&token=123. The others have /acme/123.
  const [board, only] =
    path[0] === 'embed'
      ? [searchParams.get('for'), searchParams.get('token')]
      : [path[0], path[kind === 'greenhouse' ? 2 : 1]];
  if (!board)
    throw refusal(`That address names no company. Open the company's ${SERVICE_NAMES[kind]} page, and copy it.`);
  return { kind, board, only: only ?? null };
}

function actorOf({ hostname }: URL, [first, second]: string[], input: string): FeedSource {
  if (!second) throw refusal("That address names no actor. Copy the address of the actor's page.");
  const given = z.record(z.string(), z.unknown()).safeParse(jsonOf(input.trim() || '{}'));
  if (!given.success) throw refusal('The input must be a JSON object, such as {"position": "nurse"}.');
  const actor = hostname.startsWith('console.') ? second : `${first}~${second}`;
  return { kind: 'apify', actor, input: JSON.stringify(given.data) };
}

/** `input` is for an Apify actor. */
export function sourceOf(typed: string, input = ''): FeedSource {
  const { url, path } = urlOf(typed);
  const kind = BOARD_HOSTS.find(([host]) => host.test(url.hostname))?.[1];
  if (kind) return boardOf(kind, url, path);
  if (/^(?:www\.|console\.)?apify\.com$/.test(url.hostname)) return actorOf(url, path, input);
  for (const name of [...url.searchParams.keys()]) if (TRACKING.test(name)) url.searchParams.delete(name);
  return { kind: 'page', address: url.href };
}

export function labelOfSource(source: FeedSource): string {
  if (source.kind === 'page') return source.address.replace(/^https?:\/\//, '');
  if (source.kind === 'apify') return `${source.actor.replace('~', '/')} on Apify`;
  return `${source.only ? 'One posting of ' : ''}${source.board} on ${SERVICE_NAMES[source.kind]}`;
}
