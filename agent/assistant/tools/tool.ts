/** A tool is a plain value. The chat graph and `plainsift mcp matching` both serve them. */
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import type { Approval } from '../../../servers/history/contract.ts';
import type { ToolContext } from './tool-context.ts';

interface Definition<Input extends z.ZodObject, Output extends z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** People appear in it by id alone. */
  output: Output;
  /** Its result has been checked word for word, so no model may word it again. */
  isLastWord?: boolean;
  /** The result in sentences, for when no model words the answer. */
  tell(output: z.output<Output>): string;
}

/** A write with everything settled, so that what is approved is exactly what is done. */
export interface Proposal<Plan = unknown> {
  summary: string;
  plan: Plan;
  /** It goes beyond the words that it was given, so it waits for approval even when it was asked for. */
  isInferred?: boolean;
  /** A letter also waits at the pipeline's gate, where it may be answered instead. */
  approvalId?: string;
  letter?: Pick<Approval, 'application_id' | 'candidate_id' | 'kind' | 'asked_at'>;
}

interface Reads<Input, Output> {
  read(input: Input, context: ToolContext): Promise<Output>;
}

interface Writes<Input, Plan, Output> {
  /** `unless_asked` waits for approval only when the user's own words did not plainly ask for it. */
  approval: 'always' | 'unless_asked';
  propose(input: Input, context: ToolContext): Promise<Proposal<Plan>>;
  write(plan: Plan, context: ToolContext): Promise<Output>;
  decline?(plan: Plan, context: ToolContext): Promise<unknown>;
}

/** These check whatever they are given. */
export type ReadingTool = Definition<z.ZodObject, z.ZodObject> & Reads<unknown, Record<string, unknown>>;
export type WritingTool = Definition<z.ZodObject, z.ZodObject> & Writes<unknown, unknown, Record<string, unknown>>;
export type AssistantTool = ReadingTool | WritingTool;

function parsed<Input extends z.ZodObject>(input: Input, given: unknown): z.output<Input> {
  const result = input.safeParse(given ?? {});
  if (!result.success) throw new UserError('INVALID_ARGUMENT', z.prettifyError(result.error));
  return result.data;
}

export function readingTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Definition<Input, Output> & Reads<z.output<Input>, z.output<Output>>,
): ReadingTool {
  return {
    ...tool,
    // Parsing drops every field that the schema does not name, so a name or a file's path cannot slip through.
    read: async (input, context) => tool.output.parse(await tool.read(parsed(tool.input, input), context)),
    tell: (output) => tool.tell(tool.output.parse(output)),
  };
}

export function writingTool<Input extends z.ZodObject, Plan extends z.ZodObject, Output extends z.ZodObject>(
  tool: Definition<Input, Output> & Writes<z.output<Input>, z.output<Plan>, z.output<Output>> & { plan: Plan },
): WritingTool {
  return {
    ...tool,
    propose: (input, context) => tool.propose(parsed(tool.input, input), context),
    write: async (plan, context) => tool.output.parse(await tool.write(tool.plan.parse(plan), context)),
    decline: async (plan, context) => tool.decline?.(tool.plan.parse(plan), context),
    tell: (output) => tool.tell(tool.output.parse(output)),
  };
}
