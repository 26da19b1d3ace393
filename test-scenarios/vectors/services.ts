/** The outside stores, each behind a proxy that records what is sent, and can play an outage. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { PINECONE_KEY, startPinecone } from './pinecone.ts';

function chromaForTests() {
  const address = process.env.PLAINSIFT_TEST_CHROMA_URL;
  if (address) return address;
  const advice = 'start a server with "chroma run", and give its address in PLAINSIFT_TEST_CHROMA_URL';
  if (process.env.CI) throw new Error(`The tests need Chroma: ${advice}.`);
  process.stderr.write(`Skipping the tests on Chroma. To run them, ${advice}.\n`);
  return null;
}

const chroma = chromaForTests();

export const isAvailable = (kind: string) => kind !== 'chroma' || chroma !== null;

export type Service = Awaited<ReturnType<typeof startService>>;

export async function startService(kind: 'chroma' | 'pinecone', dimension?: number) {
  const pinecone = kind === 'pinecone' ? await startPinecone(dimension) : null;
  const behind = pinecone?.address ?? chroma;
  const proxy = { isDown: false, refusals: [] as number[], sent: [] as { url: string; body: string }[] };

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = (await buffer(request)).toString();
    if (proxy.isDown) return response.destroy();
    proxy.sent.push({ url, body });
    if (proxy.refusals.length > 0) return response.writeHead(proxy.refusals.shift()).end('{}');
    const answer = await fetch(behind + url, { method, headers, body: body || undefined });
    response.writeHead(answer.status, { 'content-type': 'application/json' }).end(await answer.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    kind,
    address: `http://127.0.0.1:${server.address().port}`,
    key: pinecone ? PINECONE_KEY : null,
    proxy,
    /** Lets reads catch up with writes. */
    settle: () => pinecone?.settle(),
    close() {
      server.close().closeAllConnections();
      pinecone?.close();
    },
  };
}
