/** What the assistant holds on a person: turns of chats, and the user's notes. The run log holds nothing. */
import { basename } from 'node:path';
import type { History } from '../clients/history.ts';
import type { PersonalStore } from '../privacy/erasure.ts';
import { type Mentions, mentionsOf } from '../privacy/mentions.ts';
import type { Turn } from './chat/state.ts';
import type { ChatThreads } from './chat/threads.ts';
import { NO_FOCUS } from './focus.ts';
import { idsIn } from './ids.ts';
import { type Memory, passagesOf } from './memory.ts';

function tellsOf(ids: string[], files: string[], mentions: Mentions): (turn: Turn) => boolean {
  return ({ message, answer }) => {
    const text = `${message}\n${answer}`;
    return (
      idsIn(text).some((id) => ids.includes(id)) || files.some((file) => text.includes(file)) || mentions.areIn(text)
    );
  };
}

export function createPersonalStore(history: History, threads: ChatThreads, memory: Memory): Required<PersonalStore> {
  return {
    /** A whole turn goes, since an answer about a person says more of them than their name. */
    async forget(erasures, mentions) {
      const ids = erasures.flatMap(({ candidate_id, merged_ids }) => [candidate_id, ...merged_ids]);
      const isAboutThem = tellsOf(
        ids,
        erasures.flatMap(({ files }) => files.map((file) => basename(file))),
        mentions,
      );
      for (const threadId of await threads.ids()) {
        await threads.rewrite(threadId, ({ turns = [], focus, maxRetries }) => ({
          turns: turns.filter((turn) => !isAboutThem(turn)),
          focus: { ...NO_FOCUS, jobId: focus?.jobId ?? null },
          maxRetries,
        }));
      }
      for (const { path, text } of await memory.pages()) {
        if (mentions.areIn(text)) await memory.save({ path, text: mentions.removeFrom(text) });
      }
      await memory.reindex();
    },
    async heldOn(subject) {
      const mentions = await mentionsOf(history, [subject]);
      const states = await Promise.all((await threads.ids()).map(threads.read));
      const turns = states.flatMap((state) => state.turns ?? []).filter(tellsOf([subject.candidate_id], [], mentions));
      // An answer may list other people, whose lines are not this person's to have.
      const theirs = (text: string): string[] =>
        text.split('\n').filter((line) => idsIn(line).includes(subject.candidate_id) || mentions.areIn(line));
      return {
        chats: turns.map(({ at, message, answer }) => ({ at, message: theirs(message), answer: theirs(answer) })),
        notes: (await memory.pages()).flatMap(({ text }) => passagesOf(text)).filter(mentions.areIn),
      };
    },
  };
}
