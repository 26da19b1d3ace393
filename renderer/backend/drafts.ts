import { useMutation, useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useApi, useHost } from './api.ts';
import type { Draft } from './shapes.ts';

export const KEEPING_DRAFTS = { id: 'drafts' };

/**
 * Text that outlives Back, a reload and a quit. An empty one is forgotten. Give the id of the person whom it is about,
 * so that it is erased with them.
 */
export function useKeptText(key: string, candidateId: string | null = null): [string, (text: string) => void] {
  const api = useApi();
  const { client } = useHost();
  const queries = useQueryClient();
  const { data: kept } = useSuspenseQuery(api.drafts.all.queryOptions(undefined, { gcTime: Infinity }));
  // The cache tells of a change a task later, by when a field would have lost its caret.
  const [typed, setTyped] = useState<{ key: string; text: string } | null>(null);
  const newest = useRef(new Map<string, Draft>());
  const { mutate } = useMutation({
    scope: KEEPING_DRAFTS,
    // A request for each letter would fall behind the typing, and a quit would lose the end.
    async mutationFn(draft: Draft) {
      if (newest.current.get(draft.key) === draft) await client.drafts.keep.mutate(draft);
    },
  });

  function keep(text: string): void {
    const draft = { key, candidateId, text };
    newest.current.set(key, draft);
    setTyped(draft);
    queries.setQueryData(api.drafts.all.queryKey(), (all = []) => [...all.filter((other) => other.key !== key), draft]);
    mutate(draft);
  }
  return [(typed?.key === key ? typed : kept.find((draft) => draft.key === key))?.text ?? '', keep];
}
