import { HumanMessage, ToolMessage } from '@langchain/core/messages';
import { expect, it } from 'vitest';
import { createAliases } from './aliases.ts';
import { maskedModel } from './masked-model.ts';
import { createRoster } from './roster.ts';
import { createStrangerMask } from './strangers.ts';

/** What the model is sent, and what becomes of its reply. */
async function exchange(messages, reply = { text: '', calls: [] }) {
  const sent = [];
  const model = {
    async reply(given) {
      sent.push(...given.map(({ text }) => text));
      return reply;
    },
  };
  const masked = maskedModel(model, await createRoster([], () => false), createStrangerMask(''), createAliases(''));
  return { sent, ...(await masked.reply(messages, [])) };
}

it('hides a typed word after a backslash or a line break, and leaves the keys of a result', async () => {
  const content = JSON.stringify({ tomasz: 'first\nnkechi in C:\\tomasz' });
  const { sent } = await exchange([
    new HumanMessage('look in C:\\nkechi\\tomasz'),
    new ToolMessage({ tool_call_id: '1', content }),
  ]);
  expect(sent).toEqual(['look in C:\\[X1]\\[X2]', JSON.stringify({ tomasz: 'first\n[X1] in C:\\[X2]' })]);
});

it('puts a word back at the start of a line, but not for a typed one that looks like its alias', async () => {
  const calls = [{ id: '1', name: 'search_candidates', args: { query: '[X1] X1\nX2' } }];
  const reply = await exchange([new HumanMessage('who sold the zorvex X1 for quillam?')], { text: '', calls });
  expect(reply.calls[0].args).toEqual({ query: 'zorvex X1\nquillam' });
});
