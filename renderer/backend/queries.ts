import { MutationCache, QueryClient } from '@tanstack/react-query';
import { showFailure } from '../ui/toasts.tsx';

declare module '@tanstack/react-query' {
  interface Register {
    /** `inline`: the form shows the failure beside its field. */
    mutationMeta: { inline?: boolean };
  }
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // Events say when an answer is out of date, and the backend is there whether or not the network is.
      queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
    mutationCache: new MutationCache({
      onError(error, _input, _result, mutation) {
        if (!mutation.meta?.inline) showFailure(error.message);
      },
    }),
  });
}
