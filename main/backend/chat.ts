import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { z } from 'zod';
import type { Agent } from '../../agent/agent.ts';
import { UserError } from '../../common/errors.ts';
import { turnJson } from '../json/turn.ts';

const Message = z.object({ thread_id: z.string().nullish(), message: z.string() });

/** The assistant, for other programs. Unlike the window's own API, this is documented and stays as it is. */
export function chatRoutes(agent: Agent): Hono {
  return new Hono().post('/chat', async (context) => {
    const { data } = Message.safeParse(await context.req.json().catch(() => null));
    if (!data) throw new UserError('INVALID_ARGUMENT', 'Send JSON such as {"thread_id": "a", "message": "/help"}.');
    const threadId = data.thread_id ?? randomUUID();
    const assistant = await agent.assistant();
    const answer = await assistant.ask({ threadId, message: data.message, signal: context.req.raw.signal });
    return context.json(turnJson(threadId, answer));
  });
}
