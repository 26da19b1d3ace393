import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useRoute } from 'wouter';
import { useApi, useHost } from '../../backend/api.ts';
import type { Turn } from './shapes.ts';

export type TurnSoFar = Pick<Turn, 'message' | 'answer' | 'tools'>;

export interface Asking {
  /** The turn that is being answered. */
  soFar: TurnSoFar | null;
  /** `onFailed` runs when the message was not answered, so that it can be given back to the user. */
  ask(message: string, onFailed?: () => void): void;
  stop(): void;
}

export function useAsking(): Asking {
  const api = useApi();
  const { client } = useHost();
  const queries = useQueryClient();
  const [, inJob] = useRoute('/jobs/:jobId/*?');
  const [soFar, setSoFar] = useState<TurnSoFar | null>(null);
  const stopping = useRef(new AbortController());

  async function follow(message: string, signal: AbortSignal): Promise<void> {
    let turn: TurnSoFar = { message: [{ text: message }], answer: [], tools: [] };
    setSoFar(turn);
    for await (const progress of await client.assistant.ask.mutate({ message, jobId: inJob?.jobId }, { signal })) {
      if (progress.type === 'tool') turn = { ...turn, tools: [...turn.tools, progress.name] };
      else turn = { ...turn, answer: progress.answer };
      setSoFar(turn);
    }
  }

  const { mutate } = useMutation({
    async mutationFn(message: string) {
      stopping.current = new AbortController();
      const { signal } = stopping.current;
      await follow(message, signal).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    },
    async onSettled() {
      await queries.invalidateQueries(api.assistant.thread.pathFilter());
      setSoFar(null);
    },
  });

  return {
    soFar,
    ask: (message, onFailed) => mutate(message, { onError: onFailed }),
    stop: () => stopping.current.abort(),
  };
}
