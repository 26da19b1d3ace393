import { type BaseCheckpointSaver, END, START, StateGraph } from '@langchain/langgraph';
import { agent } from './nodes/agent.ts';
import { inputGuard } from './nodes/input-guard.ts';
import { judge } from './nodes/judge.ts';
import { outputGuard } from './nodes/output-guard.ts';
import { record } from './nodes/record.ts';
import { toolOutputGuard } from './nodes/tool-output-guard.ts';
import { tools } from './nodes/tools.ts';
import { type ChatParts, ChatState, type ChatUpdate, type Drafting } from './state.ts';

type Node = (state: Drafting, parts: ChatParts) => ChatUpdate | Promise<ChatUpdate>;

/** Every fork asks the same thing: is there an answer yet? */
function ifAnswered<Then extends string, Else extends string>(
  then: Then,
  otherwise: Else,
): (state: ChatState) => Then | Else {
  return ({ draft }) => (draft?.answer === null ? otherwise : then);
}

/** Runs one turn of a thread, and gives the state that it leaves. */
export function runChatGraph(
  parts: ChatParts,
  checkpointer: BaseCheckpointSaver,
  thread: string,
  given: ChatUpdate,
  signal: AbortSignal,
): Promise<ChatState> {
  const drafting = (node: Node) => (state: ChatState) =>
    state.draft ? node({ ...state, draft: state.draft }, parts) : {};
  const graph = new StateGraph(ChatState)
    .addNode('input_guard', (state) => inputGuard(state, parts))
    .addNode('agent', drafting(agent))
    .addNode('tools', drafting(tools))
    .addNode('tool_output_guard', drafting(toolOutputGuard))
    .addNode('output_guard', drafting(outputGuard))
    .addNode('judge', drafting(judge))
    .addNode('record', drafting(record))
    .addEdge(START, 'input_guard')
    .addConditionalEdges('input_guard', ifAnswered('record', 'agent'))
    .addConditionalEdges('agent', ifAnswered('output_guard', 'tools'))
    .addEdge('tools', 'tool_output_guard')
    .addConditionalEdges('tool_output_guard', ifAnswered('output_guard', 'agent'))
    .addEdge('output_guard', 'judge')
    .addConditionalEdges('judge', ifAnswered('record', 'agent'))
    .addEdge('record', END)
    .compile({ checkpointer });
  // One checkpoint a turn. The rounds and the retries have their own limits, which end a turn well before this one.
  return graph.invoke(
    { ...given, draft: null },
    { configurable: { thread_id: thread }, durability: 'exit', recursionLimit: 100, signal },
  );
}
