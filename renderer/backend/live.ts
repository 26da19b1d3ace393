import { onlineManager, type QueryClient, type QueryKey, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { WindowEvent } from '../../main/backend/event-stream.ts';
import { showFailure, showNotice } from '../ui/toasts.tsx';
import { useApi, useHost } from './api.ts';
import { refresher } from './refresher.ts';

export interface Live {
  connected: boolean;
  /** Why the backend, though it answers, cannot do its work. */
  fault: string | null;
  /** Of the meaning model's work. Reading's is part of the library's status. */
  meaning: Extract<WindowEvent, { type: 'progress' }> | null;
}

const RECONNECT_MS = 1000;

async function refetch(queries: QueryClient, queryKey: QueryKey): Promise<void> {
  // A first fetch that is under way cannot be restarted, and may have been answered before the change.
  const underWay = queries.getQueryCache().findAll({ queryKey, fetchStatus: 'fetching' });
  await Promise.allSettled(underWay.map((query) => query.promise));
  await queries.invalidateQueries({ queryKey });
}

/** Keeps what is on screen in step with the agent, for as long as the window is open. */
export function useLive(): Live {
  const api = useApi();
  const { client } = useHost();
  const queries = useQueryClient();
  const [live, setLive] = useState<Omit<Live, 'fault'>>({ connected: true, meaning: null });
  const [fault, setFault] = useState<string | null>(null);

  useEffect(() => {
    const closed = new AbortController();
    const stale = (key: QueryKey, pauseMs: number): (() => void) => refresher(() => refetch(queries, key), pauseMs);
    const status = stale(api.library.status.queryKey(), 250);
    const folders = stale(api.library.folders.queryKey(), 250);
    const news = stale(api.screening.pathKey(), 250);
    const people = stale(api.people.pathKey(), 250);
    const search = stale(api.search.pathKey(), 1000);
    const jobs = stale(api.jobs.pathKey(), 100);
    const decisions = stale(api.decisions.pathKey(), 0);
    const callSheets = stale(api.rankings.callSheet.pathKey(), 250);
    const pipeline = stale(api.pipeline.pathKey(), 100);
    const inbox = stale(api.inbox.pathKey(), 250);
    const letters = stale(api.letters.pathKey(), 0);
    const packs = stale(api.packs.people.pathKey(), 250);
    const sides = stale(api.settings.sides.pathKey(), 1000);
    const synonyms = stale(api.settings.synonyms.pathKey(), 1000);
    const chat = stale(api.assistant.thread.pathKey(), 1000);
    // Rankings are large, so they are fetched again only when the news gives a new revision: see `useRanking`.
    const outdated: Record<WindowEvent['type'], (() => void)[]> = {
      connected: [status, folders, search, news, people, jobs, decisions, pipeline, letters, inbox],
      library: [chat, status, folders, search, news, people, pipeline, inbox],
      jobs: [chat, synonyms, jobs, search, decisions, callSheets, news, people, pipeline, letters, inbox, packs, sides],
      ranking: [news, people, packs, sides],
      progress: [status],
      erased: [],
      trouble: [],
      fault: [],
    };

    async function fetchNotice(): Promise<void> {
      // If the backend is away, it is asked again once it is connected.
      const notice = await client.privacy.takeNotice.mutate().catch(() => null);
      if (notice) showNotice(notice);
    }

    function hear(event: WindowEvent): void {
      // Anything may have changed while the backend was away.
      if (!onlineManager.isOnline() || (event.type === 'fault' && !event.message)) void queries.invalidateQueries();
      onlineManager.setOnline(true);
      if (event.type === 'erased') {
        queries.removeQueries({ type: 'inactive' });
        void queries.invalidateQueries();
      }
      if (event.type === 'connected' || event.type === 'erased') void fetchNotice();
      for (const refresh of outdated[event.type]) refresh();
      if (event.type === 'fault') setFault(event.message);
      if (event.type === 'trouble') showFailure(event.message);
      if (event.type === 'connected' || event.type === 'ranking') setLive({ connected: true, meaning: null });
      if (event.type === 'progress' && (event.step === 'download' || event.step === 'embed')) {
        setLive({ connected: true, meaning: event.done < event.total ? event : null });
      }
    }

    async function listen(): Promise<void> {
      for await (const event of await client.events.query(undefined, { signal: closed.signal })) hear(event);
    }

    async function stayConnected(): Promise<void> {
      while (!closed.signal.aborted) {
        await Promise.allSettled([listen()]);
        onlineManager.setOnline(false);
        setLive({ connected: false, meaning: null });
        setFault(null);
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      }
    }
    void stayConnected();
    return () => closed.abort();
  }, [api, client, queries]);

  return { ...live, fault };
}
