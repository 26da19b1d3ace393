import { EventEmitter, on } from 'node:events';
import type { AgentEvent, Events } from '../../agent/workspace/events.ts';

/** `connected` comes first: whatever the window fetches after it cannot miss a change. */
export type WindowEvent = AgentEvent | { type: 'connected' };

export async function* eventStream(
  subscribe: Events['subscribe'],
  signal: AbortSignal | undefined,
): AsyncGenerator<WindowEvent> {
  const relay = new EventEmitter();
  const queue = on(relay, 'event', { signal });
  const unsubscribe = subscribe((event) => relay.emit('event', event));
  // A generator that waits at a `yield` runs no `finally` until it is asked for more.
  signal?.addEventListener('abort', unsubscribe);
  try {
    yield { type: 'connected' };
    for await (const [event] of queue) yield event;
  } finally {
    unsubscribe();
  }
}
