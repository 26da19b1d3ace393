import { createTRPCContext } from '@trpc/tanstack-react-query';
import { createContext, use } from 'react';
import type { WindowRouter } from '../../main/backend/router.ts';
import type { Platform } from '../platform/platform.ts';
import type { Connection } from './connection.ts';

export const { TRPCProvider, useTRPC: useApi } = createTRPCContext<WindowRouter>();

export interface Host extends Connection {
  platform: Platform;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('The window was drawn without its host.');
  return host;
}
