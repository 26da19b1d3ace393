import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { policies, policyOn } from '../policies.ts';
import { lines } from './shapes.ts';
import { readingTool } from './tool.ts';

export const getPolicy = readingTool({
  name: 'get_policy',
  description: 'Guidance on fair hiring, and on how Plainsift scores and stores. Give a topic or the question itself.',
  input: z.object({ topic: z.string().trim().min(1).max(2000) }),
  output: z.object({ topic: z.string(), title: z.string(), text: z.string() }),
  async read({ topic }) {
    const policy = policyOn(topic);
    if (policy) return policy;
    const topics = policies().map((known) => known.topic);
    throw new UserError('NOT_FOUND', `I have no guidance on that. The topics are ${topics.join(', ')}.`);
  },
  tell: ({ title, text }) => lines(`${title}:`, text),
});
