export interface Progress {
  step: 'read' | 'ocr' | 'share' | 'fetch' | 'download' | 'embed';
  done: number;
  total: number;
}

/** What has changed. An event carries no data beyond progress: a listener asks again for what it shows. */
export type AgentEvent =
  /** Files, folders or people. */
  | { type: 'library' }
  /** Jobs, criteria, rounds, runs or decisions, also when another process changed them. */
  | { type: 'jobs' }
  /** A colleague has erased somebody, who must not be shown again from what was fetched earlier. */
  | { type: 'erased' }
  /** The job has a newer ranking, or news of one. */
  | { type: 'ranking'; jobId: string }
  | ({ type: 'progress' } & Progress)
  /** Something went wrong in the background, in a sentence for the user. */
  | { type: 'trouble'; message: string }
  /** A fault that lasts, such as a history that cannot be reached: told every second, and with null once it is over. */
  | { type: 'fault'; message: string | null };

export interface Events {
  emit(event: AgentEvent): void;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: AgentEvent) => void): () => void;
}

export function createEvents(): Events {
  const listeners = new Set<(event: AgentEvent) => void>();
  return {
    emit(event) {
      for (const listener of listeners) listener(event);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
