import { useMutation, useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useApi } from './api.ts';

export const KEEPING_DRAFTS = { id: 'drafts' };

/**
 * Text that outlives Back, a reload and a quit. An empty one is forgotten. Give the id of the person whom it is about,
 * so that it is erased with them.
 */
export function useKeptText(key: string, candidateId: string | null = null): [string, (text: string) => void] {
  const api = useApi();
  const queries = useQueryClient();
  const { data: kept } = useSuspenseQuery(api.drafts.all.queryOptions(undefined, { gcTime: Infinity }));
  // The cache tells of a change a task later, by when a field would have lost its caret.
  const [typed, setTyped] = useState<{ key: string; text: string } | null>(null);
  const { mutate } = useMutation(api.drafts.keep.mutationOptions({ scope: KEEPING_DRAFTS }));

  function keep(text: string): void {
    const draft = { key, candidateId, text };
    setTyped(draft);
    queries.setQueryData(api.drafts.all.queryKey(), (all = []) => [...all.filter((other) => other.key !== key), draft]);
    mutate(draft);
  }
  return [(typed?.key === key ? typed : kept.find((draft) => draft.key === key))?.text ?? '', keep];
}
