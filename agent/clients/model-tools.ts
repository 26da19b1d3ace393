/** Tools as a model is told of them. They are most of every prompt, so they say no more than it needs. */
import { z } from 'zod';

export interface OfferedTool {
  name: string;
  description: string;
  input: z.ZodObject;
}

/** A call that goes past one of these is refused with the reason, which the model then reads. */
const LIMITS_OF_TEXT = new Set(['minLength', 'maxLength', 'pattern']);

export function declarationsOf(tools: OfferedTool[]): object[] {
  const described = new Set<string>();

  function needed(keyword: string, value: unknown): unknown {
    if (typeof value === 'object') return value;
    // zod gives every whole number these bounds.
    const isNoBound = typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER;
    if (keyword === '$schema' || LIMITS_OF_TEXT.has(keyword) || isNoBound) return undefined;
    if (keyword !== 'description' || typeof value !== 'string') return value;
    // An argument that many tools share is described at its first use.
    if (described.has(value)) return undefined;
    described.add(value);
    return value;
  }

  return tools.map(({ name, description, input }) => {
    const parameters = JSON.parse(JSON.stringify(z.toJSONSchema(input, { io: 'input' }), needed));
    return { type: 'function', function: { name, description, parameters } };
  });
}
