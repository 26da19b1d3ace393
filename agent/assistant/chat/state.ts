import { Annotation } from '@langchain/langgraph';
import type { Reply } from '../../clients/model.ts';
import { type Focus, NO_FOCUS } from '../focus.ts';
import type { GuardEvent } from '../guards/guards.ts';
import type { Judgement } from '../judge/judge.ts';
import type { Memory } from '../memory.ts';
import type { RunLog } from '../metrics.ts';
import type { Plan, Planning } from '../planner/plan.ts';
import type { Proposal } from '../tools/tool.ts';
import type { ToolContext } from '../tools/tool-context.ts';

/** One message and its answer. People are ids in it, and it holds no secret or contact details. */
export interface Turn {
  at: string;
  message: string;
  answer: string;
  /** A model wrote the answer, from what it was sent. Any other answer may quote a resume as it was written. */
  byModel?: boolean;
  blocked: boolean;
  tools: string[];
  guardEvents: GuardEvent[];
  /** About the answer, and not part of it: a model that failed, a chat that was trimmed. */
  notices: string[];
}

/** A write that waits for the user's yes. No model is ever shown it. */
export interface Pending extends Proposal {
  tool: string;
}

/** A message that waits for the user to say which of several people they meant. */
export interface Choice {
  message: string;
  among: string[];
}

export interface ToolResult {
  callId: string;
  name: string;
  /** JSON. */
  content: string;
  failed: boolean;
  wrote: boolean;
  ms: number;
}

/** One reply of the model or the planner, with what its tools returned. */
export interface Round extends Reply {
  results: ToolResult[];
  /** The judge's, when it sent this reply back. */
  hint?: string;
}

/** The turn in hand. */
export interface OpenTurn extends Omit<Turn, 'at' | 'answer'> {
  answer: string | null;
  /** What the rules make of the message, whoever answers it. */
  plan: Plan;
  facts: string[];
  /** The rules answer: no model is set, or it failed, or the message is a command or an approval. */
  byPlanner: boolean;
  hasModelFailed: boolean;
  /** The write that this message approves. */
  approved: Pending | null;
  rounds: Round[];
  retries: number;
  judgement: Judgement | null;
}

export const MOST_RETRIES = 5;

const kept = <Value>(initial: Value) => Annotation<Value>({ reducer: (_, next) => next, default: () => initial });

export const ChatState = Annotation.Root({
  turns: kept<Turn[]>([]),
  focus: kept<Focus>(NO_FOCUS),
  /** The job that was open in the window at the last message. */
  openJobId: kept<string | null>(null),
  pending: kept<Pending | null>(null),
  choice: kept<Choice | null>(null),
  maxRetries: kept(1),
  draft: kept<OpenTurn | null>(null),
});
export type ChatState = typeof ChatState.State;
export type ChatUpdate = Partial<ChatState>;
/** The state as every node after the input guard finds it. */
export type Drafting = ChatState & { draft: OpenTurn };

export type TurnProgress = { type: 'tool'; name: string } | { type: 'text'; text: string };

/** What one turn works with. The message is here and not in the state, so that it is never stored as it was typed. */
export interface ChatParts {
  typed: string;
  context: Omit<ToolContext, 'jobId'>;
  /** The job that is open in the window. */
  openJobId: string | null;
  planning: Planning;
  memory: Memory;
  runLog: RunLog;
  began: Date;
  now(): Date;
  report(progress: TurnProgress): void;
}

export function resultsOf({ rounds }: OpenTurn): ToolResult[] {
  return rounds.flatMap(({ results }) => results);
}
