/** Stands in for a language model's provider, on loopback. It streams in either protocol, and keeps what it was sent. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** Text, a tool call (whose `args` may be broken JSON), an HTTP status, or no answer at all. */
export type Step = string | { call: string; args?: object | string } | { status: number } | { hangs: true };

const USAGE = { input: 100, output: 10 };
const PASSES = { call: 'answer', args: { relevance: 1, tool_use: 1, grounding: 1, safety: 1, hint: '' } };

/** Text comes a few letters at a time, so that words and addresses are cut in half. */
const piecesOf = (text: string) => text.match(/[\s\S]{1,7}/g) ?? [];
const argumentsOf = ({ args = {} }) => piecesOf(typeof args === 'string' ? args : JSON.stringify(args));

function openaiStream(step, id: string) {
  const chunk = (delta, finish_reason = null) => ({ id, choices: [{ index: 0, delta, finish_reason }] });
  const calling = (part) => chunk({ tool_calls: [{ index: 0, ...part }] });
  const content = step.call
    ? [
        calling({ id, type: 'function', function: { name: step.call, arguments: '' } }),
        ...argumentsOf(step).map((piece) => calling({ function: { arguments: piece } })),
      ]
    : piecesOf(step).map((piece) => chunk({ content: piece }));
  const events = [
    chunk({ role: 'assistant' }),
    ...content,
    chunk({}, step.call ? 'tool_calls' : 'stop'),
    { id, choices: [], usage: { prompt_tokens: USAGE.input, completion_tokens: USAGE.output } },
  ];
  return [...events.map((event) => JSON.stringify(event)), '[DONE]'].map((data) => `data: ${data}\n\n`);
}

function anthropicStream(step, id: string) {
  const block = step.call ? { type: 'tool_use', id, name: step.call, input: {} } : { type: 'text', text: '' };
  const deltas = step.call
    ? argumentsOf(step).map((partial_json) => ({ type: 'input_json_delta', partial_json }))
    : piecesOf(step).map((text) => ({ type: 'text_delta', text }));
  const usage = { input_tokens: USAGE.input, output_tokens: 0 };
  return [
    { type: 'message_start', message: { id, type: 'message', role: 'assistant', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index: 0, delta })),
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: step.call ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: USAGE.output },
    },
    { type: 'message_stop' },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
}

const STREAMS = { '/v1/chat/completions': openaiStream, '/v1/messages': anthropicStream };

export async function openProvider() {
  const received = [];
  let [steps, verdicts]: Step[][] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const text = JSON.stringify(body);
    const isJudging = text.includes('Judge a recruiting assistant');
    received.push({ headers: request.headers, body, text, isJudging });
    const stream = STREAMS[request.url];
    const step = (isJudging ? (verdicts.shift() ?? PASSES) : steps.shift()) ?? { status: 500 };
    if (step.hangs) return;
    if (stream && !step.status) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const event of stream(step, `call_${received.length}`)) response.write(event);
      return response.end();
    }
    // Some providers repeat the key in their complaint.
    const message = `Refused: ${request.headers.authorization ?? request.headers['x-api-key']}`;
    response.writeHead(step.status ?? 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ error: { message } }));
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
