/** Every request of a feed goes through here, so each has a time-out and a size cap. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { VERSION } from '../../../common/package.ts';

export interface Line {
  environment: Record<string, string | undefined>;
  signal: AbortSignal;
}

export interface Request {
  url: string;
  token?: string;
  /** JSON, which makes it a POST. */
  body?: string;
}

/** Ashby can take over ten seconds for a large board. */
const TIMEOUT_SECONDS = 45;
const MOST_MEGABYTES = 50;
const RETRIES = 3;
/** A service that asks for a longer pause is not waited for. */
const LONGEST_PAUSE_SECONDS = 30;

/** There is nothing at that address, as against a failure that may pass. */
export class Gone extends UserError {}

function refusalOf(status: number, host: string): UserError {
  if (status === 404 || status === 410)
    return new Gone('NOT_FOUND', `${host} has nothing at that address (${status}). Check the address.`);
  if (status === 429)
    return new UserError('TIMEOUT', `${host} is limiting requests (429). Try again in a few minutes.`);
  if (status === 401) return new UserError('PERMISSION_DENIED', `${host} wants a valid token or a login (401).`);
  if (status === 403)
    return new UserError('PERMISSION_DENIED', `${host} refuses access (403). Paste the posting's text.`);
  return new UserError('INTERNAL_ERROR', `${host} answered with status ${status}. Try again later.`);
}

/** `Retry-After` is a number of seconds or a date. Without it the pause doubles each time. */
function pauseSeconds(retryAfter: string | null, attempt: number): number {
  if (retryAfter && /^\d+$/.test(retryAfter)) return Number(retryAfter);
  const until = Date.parse(retryAfter ?? '');
  return Number.isNaN(until) ? 2 ** attempt : Math.max(0, (until - Date.now()) / 1000);
}

/** Counted as it arrives and after unzipping, since a header can be missing or wrong. */
async function bytesOf({ body }: Response, host: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_MEGABYTES * 1024 ** 2)
      throw new UserError('FILE_TOO_LARGE', `${host} sent more than ${MOST_MEGABYTES} MB, so its reply was not read.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

interface Reply {
  status: number;
  headers: Headers;
  bytes: Buffer;
}

async function sendOnce({ url, token, body }: Request, { environment, signal }: Line): Promise<Reply> {
  const { host } = new URL(url);
  const seconds = Number(environment.PLAINSIFT_FEED_TIMEOUT_SECONDS) || TIMEOUT_SECONDS;
  const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const headers = {
    'user-agent': `Plainsift/${VERSION}`,
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  try {
    const method = body ? 'POST' : 'GET';
    const response = await fetch(url, { method, headers, body, signal: AbortSignal.any([signal, timeout]) });
    return { status: response.status, headers: response.headers, bytes: await bytesOf(response, host) };
  } catch (error) {
    if (error instanceof UserError || signal.aborted) throw error;
    throw timeout.aborted
      ? new UserError('TIMEOUT', `${host} did not answer within ${seconds} seconds. Try again later.`)
      : new UserError('NOT_FOUND', `${host} could not be reached. Check the address and your connection.`);
  }
}

/** Only a 429 is tried again: it alone says that nothing was done, so no paid run can start twice. */
export async function send(request: Request, line: Line): Promise<Reply> {
  for (let attempt = 0; ; attempt++) {
    const reply = await sendOnce(request, line);
    if (reply.status < 300) return reply;
    const pause = pauseSeconds(reply.headers.get('retry-after'), attempt);
    if (reply.status !== 429 || attempt === RETRIES || pause > LONGEST_PAUSE_SECONDS)
      throw refusalOf(reply.status, new URL(request.url).host);
    await sleep(pause * 1000, undefined, { signal: line.signal });
  }
}

/** Undefined for what is not JSON. */
export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function sendForJson<Shape>(request: Request, shape: z.ZodType<Shape>, line: Line): Promise<Shape> {
  const { bytes } = await send(request, line);
  const reply = shape.safeParse(jsonOf(new TextDecoder().decode(bytes)));
  if (reply.success) return reply.data;
  throw new UserError('CORRUPT_FILE', `The reply of ${new URL(request.url).host} was not in its usual form.`);
}
