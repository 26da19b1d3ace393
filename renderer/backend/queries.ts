import { MutationCache, onlineManager, QueryClient } from '@tanstack/react-query';
import { isTRPCClientError } from '@trpc/client';
import { showFailure } from '../ui/toasts.tsx';

declare module '@tanstack/react-query' {
  interface Register {
    /** `inline`: the caller shows the failure itself, as beside a form's field. */
    mutationMeta: { inline?: boolean };
  }
}

/** The backend gave no answer at all, as when it dies in the middle of one. */
const wasCutOff = (error: Error): boolean => isTRPCClientError(error) && !error.data;

export function createQueryClient(): QueryClient {
  // Online means that the backend answers, whatever the network does. `useLive` says so, and meanwhile requests wait.
  onlineManager.setEventListener(() => undefined);
  return new QueryClient({
    defaultOptions: {
      // Events say when an answer is out of date.
      queries: { staleTime: Infinity, retry: (failures, error) => failures < 1 && wasCutOff(error) },
    },
    mutationCache: new MutationCache({
      onError(error, _input, _result, mutation) {
        if (!mutation.meta?.inline) showFailure(error.message);
      },
    }),
  });
}
