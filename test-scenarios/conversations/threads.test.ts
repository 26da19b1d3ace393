import { expect, test } from 'vitest';
import { WELDER_AD, WELDERS } from '../support/applicants.ts';
import { scratchFolder } from '../support/scratch.ts';
import { filesHolding, openAgent } from '../support/workspace.ts';
import { hear } from './conversations.ts';

test('erasing a person takes their turns from every chat, and their lines from the notes', async () => {
  const folder = scratchFolder({ 'memory/facts.md': '- Barnaby Oyelowo wants nights.\n- Parking is free.\n' });
  const { agent, rank } = await openAgent(folder);
  const { idOf } = await rank(WELDER_AD, scratchFolder(WELDERS));
  const assistant = await agent.assistant();
  await hear(assistant, 'a', 'tell me about Ottoline');
  expect((await hear(assistant, 'a', 'tell me about Barnaby')).answer).toContain('Pastry Chef');
  expect((await hear(assistant, 'b', 'reject Barnaby')).waits).toBe(true);

  await agent.privacy.erase([idOf('Barnaby Oyelowo')]);
  expect((await assistant.thread('a')).turns).toHaveLength(1);
  expect(await assistant.thread('b')).toEqual({ turns: [], pending: null });
  expect((await assistant.memory.pages())[0].text).toContain('Parking is free.');
  for (const trace of ['Oyelowo', 'Pastry Chef']) expect(filesHolding(folder, trace)).toEqual([]);
});

test('a long chat loses its earliest turns, and says so once', async () => {
  const assistant = await (await openAgent()).agent.assistant();
  const notices = [];
  for (let turn = 1; turn <= 12; turn++) {
    const message = `${turn} ${'and so on '.repeat(300)}`;
    notices.push(...(await assistant.ask({ threadId: 'long', message })).turn.notices);
  }
  expect(notices).toEqual([expect.stringContaining('earliest messages were dropped')]);
  const numbers = (await assistant.thread('long')).turns.map(({ message }) => Number.parseInt(message[0].text, 10));
  expect(numbers[0]).toBeGreaterThan(1);
  expect(numbers.at(-1)).toBe(12);
});
