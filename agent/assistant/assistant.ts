import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import type { Database } from '../../common/sqlite.ts';
import { connectModel } from '../clients/model.ts';
import type { Meaning } from '../library/vectors/meaning.ts';
import { MAX_AD_LENGTH } from '../matching/job/read-ad.ts';
import type { PersonalStore } from '../privacy/erasure.ts';
import type { Context } from '../workspace/context.ts';
import { createModelSettings, type ModelSettings, type ProviderChange } from '../workspace/model-settings.ts';
import type { Vocabularies } from '../workspace/vocabularies.ts';
import { withLetterOutcome } from './chat/letter-outcome.ts';
import type { ChatParts, TurnProgress } from './chat/state.ts';
import { openChatThreads } from './chat/threads.ts';
import type { Features } from './features.ts';
import { createPersonalStore } from './forgetting.ts';
import { createGuards, type Guards } from './guards/guards.ts';
import { type Judgement, judge } from './judge/judge.ts';
import type { Work } from './judge/rules.ts';
import { createMemory, type Memory } from './memory.ts';
import { openRunLog } from './metrics.ts';
import { tryModel } from './model-trial.ts';
import { partAd } from './pasted-ad.ts';
import { createPlanning } from './planner/plan.ts';
import type { Roster } from './roster.ts';
import {
  type NameOf,
  type Segment,
  type ShownPending,
  type ShownTurn,
  segmentsOf,
  showPending,
  showTurn,
} from './shown.ts';
import { createToolContexts } from './tool-contexts.ts';
import type { ToolContext } from './tools/tool-context.ts';

export type ShownProgress = { type: 'tool'; name: string } | { type: 'text'; answer: Segment[] };

export interface Question {
  threadId: string;
  message: string;
  /** The job that is open in the window. */
  jobId?: string;
  /** Stays with the thread. */
  maxRetries?: number;
  signal?: AbortSignal;
  /** Each `text` is all of the answer so far, and has been through the output guard. */
  onProgress?(progress: ShownProgress): void;
  /** In place of the real ones, to measure what they add. */
  guards?: Guards;
}

export interface Answer {
  turn: ShownTurn;
  pending: ShownPending | null;
}

export interface Assistant extends Required<PersonalStore> {
  ask(question: Question): Promise<Answer>;
  thread(threadId: string, view?: { blind: boolean }): Promise<{ turns: ShownTurn[]; pending: ShownPending | null }>;
  clear(threadId: string): Promise<void>;
  /** Judges any text by the rules. No model is asked, so the text may hold names. */
  judge(work: Work): Promise<Judgement>;
  /** For a client that calls the tools itself. */
  openToolContext(): Promise<ToolContext>;
  provider: Pick<ModelSettings, 'status' | 'change'> & { test(change: ProviderChange): Promise<void> };
  memory: Pick<Memory, 'pages' | 'save'>;
  runLogAsCsv(): Promise<string>;
  idle(): Promise<void>;
}

export interface AssistantParts {
  agent: Features;
  vocabularies: Vocabularies;
  meaning: Meaning;
  threads: Database;
}

const LONGEST_THREAD_ID = 200;

function refuseMalformed({ threadId, message }: Question): void {
  const problem =
    (message.trim() === '' && 'The message is empty. Type /help to see what you can ask.') ||
    (message.length > MAX_AD_LENGTH && `Keep a message to ${MAX_AD_LENGTH.toLocaleString('en')} characters.`) ||
    ((threadId === '' || threadId.length > LONGEST_THREAD_ID) &&
      `Name the thread with 1 to ${LONGEST_THREAD_ID} characters.`);
  if (problem) throw new UserError('INVALID_ARGUMENT', problem);
}

export function createAssistant(
  context: Context,
  { agent, vocabularies, meaning, ...parts }: AssistantParts,
): Assistant {
  const { workspace, closing, now } = context;
  const [guards, planning, models] = [createGuards(), createPlanning(), createModelSettings(context)];
  const toolContexts = createToolContexts(context, agent, vocabularies);
  const threads = openChatThreads(parts.threads);
  const memory = createMemory(join(workspace, 'memory'), (texts) => meaning.embed(texts));
  const runLog = openRunLog(join(workspace, 'logs', 'metrics.jsonl'));

  function namesFrom(roster: Roster, { blind }: { blind: boolean } = context.settings.read()): NameOf {
    return (id) => roster.get(id) && (blind ? null : roster.get(id)?.name);
  }

  /** An edited letter is taken up only for a view that shows it: a typed "yes" is to the words that the chat showed. */
  async function followLetter(threadId: string, takesEdits: boolean): Promise<void> {
    const before = await threads.read(threadId);
    const after = await withLetterOutcome(before, agent);
    if (!after || (after.pending && !takesEdits)) return;
    await threads.rewrite(threadId, (now) => (now.pending?.approvalId === before.pending?.approvalId ? after : now));
  }

  async function partsFor(question: Question, signal: AbortSignal): Promise<ChatParts> {
    const [began, typed, connection] = [now(), question.message.trim(), models.connection()];
    const model = connection && connectModel(connection, signal);
    const context = await toolContexts.open({ guards: question.guards ?? guards, model, pastedAd: partAd(typed).ad });
    const report = (progress: TurnProgress): void =>
      question.onProgress?.(
        progress.type === 'tool'
          ? progress
          : { type: 'text', answer: segmentsOf(progress.text, namesFrom(context.roster)) },
      );
    return { typed, context, openJobId: question.jobId ?? null, planning, memory, runLog, began, now, report };
  }

  return {
    ...createPersonalStore(context.history, threads, memory),
    async ask(question) {
      refuseMalformed(question);
      const { threadId, maxRetries } = question;
      const signal = AbortSignal.any(question.signal ? [question.signal, closing] : [closing]);
      const given = maxRetries === undefined ? {} : { maxRetries };
      await followLetter(threadId, false);
      const { turns, pending } = await threads.run(threadId, () => partsFor(question, signal), given, signal);
      const [turn, nameOf] = [turns.at(-1), namesFrom(await toolContexts.roster())];
      if (!turn) throw new Error('The chat graph ended without a turn.');
      return { turn: showTurn(turn, nameOf), pending: showPending(pending, nameOf) };
    },
    async thread(threadId, view) {
      await followLetter(threadId, true);
      const [{ turns = [], pending }, nameOf] = [
        await threads.read(threadId),
        namesFrom(await toolContexts.roster(), view),
      ];
      return { turns: turns.map((turn) => showTurn(turn, nameOf)), pending: showPending(pending, nameOf) };
    },
    clear: (threadId) => threads.rewrite(threadId, () => null),
    judge: (work) => judge(work, guards, null),
    openToolContext: () => toolContexts.open({ guards, model: null, pastedAd: null }),
    provider: {
      status: models.status,
      change: models.change,
      test: async (change) => tryModel(connectModel(models.trial(change), closing)),
    },
    memory,
    runLogAsCsv: runLog.csv,
    idle: threads.idle,
  };
}
