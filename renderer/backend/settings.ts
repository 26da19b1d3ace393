import { useMutation, useQueryClient, useSuspenseQuery } from '@tanstack/react-query';
import { useApi } from './api.ts';
import type { Settings } from './shapes.ts';

export function useSettings(): [Settings, (change: Partial<Settings>) => void] {
  const api = useApi();
  const queries = useQueryClient();
  const { data } = useSuspenseQuery(api.settings.read.queryOptions());
  const { mutate } = useMutation(
    api.settings.change.mutationOptions({
      scope: { id: 'settings' },
      onSuccess: (saved) => void queries.setQueryData(api.settings.read.queryKey(), saved),
    }),
  );
  return [data, mutate];
}
