import { useQuery } from '@tanstack/react-query';
import { useApi } from './api.ts';

export interface Team {
  address: string;
  /** The user's name in it. Null with the server's own token, and until the server has answered. */
  member: string | null;
}

/** Null for a user alone. */
export function useTeam(): Team | null {
  const api = useApi();
  const address = useQuery(api.settings.historyServer.queryOptions()).data?.inUse;
  const { data: member = null } = useQuery(api.settings.member.queryOptions(undefined, { enabled: Boolean(address) }));
  return address ? { address, member } : null;
}
