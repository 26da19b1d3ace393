/** Stands in for a language model's provider, on loopback. It speaks each protocol, and keeps what it was sent. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { PROTOCOLS } from './protocols.ts';

/** Its `args` may be broken JSON. */
type Call = { call: string; args?: object | string };

export type Step =
  | string
  | Call
  | Call[]
  /** Text that stops at the model's limit, or because Anthropic is overloaded. */
  | { cut: string }
  | { overloads: string }
  /** A limit or an outage lasts, unless it `passes`. */
  | { status: number; says?: string; passes?: true }
  | { hangs: true };

const PASSES = { call: 'answer', args: { relevance: 1, tool_use: 1, grounding: 1, safety: 1, hint: '' } };

function nextOf(steps: Step[]) {
  const isLasting = steps[0]?.status >= 429 && !steps[0].passes;
  return isLasting ? steps[0] : steps.shift();
}

function replyOf(step, id: string) {
  const calls = [step].flat().filter(({ call }) => call);
  return {
    id,
    text: typeof step === 'string' ? step : (step.cut ?? step.overloads ?? ''),
    calls: calls.map(({ call: name, args = {} }, at) => ({
      id: `call_${id}_${at}`,
      name,
      json: typeof args === 'string' ? args : JSON.stringify(args),
    })),
    isCut: Boolean(step.cut),
    isOverloaded: Boolean(step.overloads),
  };
}

export async function openProvider() {
  const received = [];
  let [steps, verdicts]: Step[][] = [[], []];
  const server = createServer(async (request, response) => {
    function refuse(status: number, reason = '') {
      // Some providers repeat the key in their complaint.
      const message = `${reason} Refused: ${request.headers.authorization ?? request.headers['x-api-key']}`;
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' });
      response.end(JSON.stringify({ error: { message } }));
    }
    const body = await json(request);
    const text = JSON.stringify(body);
    const isJudging = text.includes('Judge a recruiting assistant');
    received.push({ headers: request.headers, body, text, isJudging });

    const protocol = PROTOCOLS[request.url];
    if (!protocol) return refuse(404);
    const fault = protocol.faultOf(body);
    if (fault) return refuse(400, fault);
    const step = (isJudging ? (nextOf(verdicts) ?? PASSES) : nextOf(steps)) ?? { status: 400 };
    if (step.hangs) return;
    if (step.status) return refuse(step.status, step.says);
    response.writeHead(200, { 'content-type': protocol.type });
    for (const event of protocol.stream(replyOf(step, String(received.length)), body)) response.write(event);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `http://127.0.0.1:${server.address().port}/v1`,
    /** Every request since `will` was last called. */
    received,
    /** Sets the next replies. As a judge it passes every answer, unless it is given verdicts. */
    will(next: Step[], judged: Step[] = []) {
      [steps, verdicts] = [[...next], [...judged]];
      received.length = 0;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export type Provider = Awaited<ReturnType<typeof openProvider>>;
