import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useApi } from '../../backend/api.ts';
import type { Settings, Sides } from '../../backend/shapes.ts';

export type Side = 'hiring' | 'looking';

/** While the history cannot be reached, nothing is hidden. */
const BOTH: Sides = { hiring: true, looking: true, isUnknown: false };
const NEITHER: Sides = { hiring: false, looking: false, isUnknown: false };

export function useSides(): Sides {
  const { data, failureCount } = useQuery(useApi().settings.sides.queryOptions());
  return data ?? (failureCount > 0 ? BOTH : NEITHER);
}

export function useChooseSide(
  onChosen?: () => void,
): (choice: Partial<Pick<Settings, 'audience' | 'first_audience'>>) => void {
  const [api, queries] = [useApi(), useQueryClient()];
  return useMutation(
    api.settings.change.mutationOptions({
      scope: { id: 'settings' },
      onSuccess: () => queries.invalidateQueries(api.settings.sides.queryFilter()).then(onChosen),
    }),
  ).mutate;
}
