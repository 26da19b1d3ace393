import { useQuery } from '@tanstack/react-query';
import { useApi } from './api.ts';

export interface Team {
  address: string;
  /** The user's name in it. Null with the server's own token, and until the server has answered. */
  member: string | null;
  /** Only a member's are shared. Until the server has answered, it is assumed. */
  sharesResumes: boolean;
}

/** Null for a user alone. */
export function useTeam(): Team | null {
  const api = useApi();
  const address = useQuery(api.settings.historyServer.queryOptions()).data?.inUse;
  const { data: member } = useQuery(api.settings.member.queryOptions(undefined, { enabled: Boolean(address) }));
  return address ? { address, member: member ?? null, sharesResumes: member !== null } : null;
}
