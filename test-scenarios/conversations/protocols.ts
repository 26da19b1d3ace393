/** How each provider streams a reply, and which requests it refuses. */
import { createHash } from 'node:crypto';

const USAGE = { input: 100, output: 10 };

/** Text comes a few letters at a time, so that words and addresses are cut in half. */
const piecesOf = (text: string) => text.match(/[\s\S]{1,7}/g) ?? [];
const named = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
const unanswered = (called: string[], answered: string[]) =>
  called.toSorted().join() !== answered.toSorted().join() && 'Each tool call needs one result.';

const chatCompletions = {
  type: 'text/event-stream',
  faultOf: ({ messages }) =>
    unanswered(
      messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id)),
      messages.flatMap(({ tool_call_id }) => tool_call_id ?? []),
    ),
  stream({ id, text, calls, isCut }) {
    const chunk = (delta, finish_reason = null) => ({ id, choices: [{ index: 0, delta, finish_reason }] });
    const events = [
      chunk({ role: 'assistant' }),
      ...piecesOf(text).map((content) => chunk({ content })),
      ...calls.flatMap(({ id, name, json }, index) => [
        chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }),
        ...piecesOf(json).map((piece) => chunk({ tool_calls: [{ index, function: { arguments: piece } }] })),
      ]),
      chunk({}, (isCut && 'length') || (calls.length > 0 ? 'tool_calls' : 'stop')),
      { id, choices: [], usage: { prompt_tokens: USAGE.input, completion_tokens: USAGE.output } },
    ];
    return [...events.map((event) => JSON.stringify(event)), '[DONE]'].map((data) => `data: ${data}\n\n`);
  },
};

const responses = {
  type: 'text/event-stream',
  faultOf({ input, tools, store }) {
    const idsOf = (kind: string) => input.filter(({ type }) => type === kind).map(({ call_id }) => call_id);
    return (
      // OpenAI takes these two, and then keeps the chat for a month, and makes every argument a required one.
      (store !== false && 'It would be stored.') ||
      (tools.some(({ strict }) => strict !== false) && 'Its tools would be strict.') ||
      (input.some(({ id, encrypted_content }) => id && !encrypted_content) && 'No item was stored under that id.') ||
      unanswered(idsOf('function_call'), idsOf('function_call_output'))
    );
  },
  stream({ id, text, calls, isCut }, { model }) {
    const said = { type: 'output_text', text, annotations: [] };
    const output = [
      { type: 'reasoning', id: `rs_${id}`, summary: [] },
      ...(text
        ? [{ type: 'message', id: `msg_${id}`, role: 'assistant', phase: 'final_answer', content: [said] }]
        : []),
      ...calls.map(({ id, name, json }) => ({
        type: 'function_call',
        id: `fc_${id}`,
        call_id: id,
        name,
        arguments: json,
      })),
    ];
    const status = isCut ? 'incomplete' : 'completed';
    const response = { id: `resp_${id}`, object: 'response', model };
    const usage = { input_tokens: USAGE.input, output_tokens: USAGE.output, total_tokens: USAGE.input + USAGE.output };
    return [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [] } },
      ...output.flatMap((item, output_index) => [
        { type: 'response.output_item.added', output_index, item: item.call_id ? { ...item, arguments: '' } : item },
        ...piecesOf(item.content ? text : '').map((delta) => ({
          type: 'response.output_text.delta',
          output_index,
          content_index: 0,
          delta,
        })),
        ...piecesOf(item.arguments ?? '').map((delta) => ({
          type: 'response.function_call_arguments.delta',
          output_index,
          delta,
        })),
        { type: 'response.output_item.done', output_index, item },
      ]),
      { type: `response.${status}`, response: { ...response, status, output, usage } },
    ].map(named);
  },
};

const THINKING = 'I should look this up.';

/** Claude's thinking is signed together with all that came before it. */
const signatureOf = ({ system, tools }, messages: object[]) =>
  createHash('sha256')
    .update(JSON.stringify([system, tools, messages]))
    .digest('base64');

const anthropic = {
  type: 'text/event-stream',
  faultOf(body) {
    const { messages, tool_choice, max_tokens } = body;
    const blocksOf = ({ content }) => (Array.isArray(content) ? content : [{ type: 'text', text: content }]);
    const all = (kind: string, among = messages) => among.flatMap(blocksOf).filter(({ type }) => type === kind);
    const lacksThinking = (message, at: number) => {
      const [{ thinking, signature }] = blocksOf(message);
      const isSigned = thinking === THINKING && signature === signatureOf(body, messages.slice(0, at));
      return all('tool_use', [message]).length > 0 && !isSigned;
    };
    return (
      (['any', 'tool'].includes(tool_choice?.type) && 'This model cannot be forced to call a tool.') ||
      (!(max_tokens > 4096) && 'Its thinking would leave no room for an answer.') ||
      (all('text').some(({ text }) => text.trim() === '') && 'A text block is empty.') ||
      (messages.some(lacksThinking) && 'A thinking block is missing, or is bound to another conversation.') ||
      unanswered(
        all('tool_use').map(({ id }) => id),
        all('tool_result').map(({ tool_use_id }) => tool_use_id),
      )
    );
  },
  stream({ id, text, calls, isCut, isOverloaded }, body) {
    const thought = [
      { type: 'thinking', thinking: '', signature: '' },
      ...piecesOf(THINKING).map((thinking) => ({ type: 'thinking_delta', thinking })),
      { type: 'signature_delta', signature: signatureOf(body, body.messages) },
    ];
    const said = [{ type: 'text', text: '' }, ...piecesOf(text).map((text) => ({ type: 'text_delta', text }))];
    const called = calls.map(({ id, name, json }) => [
      { type: 'tool_use', id, name, input: {} },
      ...piecesOf(json).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
    ]);
    const stop_reason = (isCut && 'max_tokens') || (calls.length > 0 ? 'tool_use' : 'end_turn');
    const ending = isOverloaded
      ? [{ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }]
      : [
          { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: USAGE.output } },
          { type: 'message_stop' },
        ];
    const usage = { input_tokens: USAGE.input, output_tokens: 0 };
    return [
      { type: 'message_start', message: { id, type: 'message', role: 'assistant', content: [], usage } },
      ...[thought, ...(text ? [said] : []), ...called].flatMap(([content_block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      ...ending,
    ].map(named);
  },
};

const ollama = {
  type: 'application/x-ndjson',
  faultOf: ({ messages, tools, truncate, options: { num_ctx = 4096 } }) =>
    // Ollama takes this one, and then drops whatever the model has no room for.
    (truncate !== false && 'It could be cut.') ||
    (JSON.stringify([messages, tools]).length / 4 > num_ctx && 'The input exceeds the context length.'),
  stream({ text, calls, isCut }) {
    const part = (message: object) => ({ message: { role: 'assistant', content: '', ...message }, done: false });
    const counts = { prompt_eval_count: USAGE.input, eval_count: USAGE.output };
    // Ollama parses the arguments itself.
    function call({ name, json }) {
      try {
        return part({ tool_calls: [{ function: { name, arguments: JSON.parse(json) } }] });
      } catch {
        return { error: 'error parsing tool call' };
      }
    }
    return [
      part({ thinking: THINKING }),
      ...piecesOf(text).map((content) => part({ content })),
      ...calls.map(call),
      { ...part({}), done: true, done_reason: isCut ? 'length' : 'stop', ...counts },
    ].map((line) => `${JSON.stringify(line)}\n`);
  },
};

export const PROTOCOLS = {
  '/v1/chat/completions': chatCompletions,
  '/v1/responses': responses,
  '/v1/messages': anthropic,
  '/api/chat': ollama,
};
