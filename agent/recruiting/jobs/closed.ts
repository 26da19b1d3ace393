import type { Context } from '../../workspace/context.ts';

/** An earlier release kept closed jobs in the settings, by id and date. Those of another history stay there for it. */
export async function carryOverClosed({ history, settings }: Context): Promise<void> {
  const closed = settings.read().closed_jobs;
  if (closed.length === 0) return;
  for (const { id, created_at } of (await history.call('search_jobs', {})).jobs) {
    const key = `${id} ${created_at}`;
    if (!closed.includes(key)) continue;
    await history.call('close_job', { job_id: id, closed: true });
    settings.update(({ closed_jobs }) => ({ closed_jobs: closed_jobs.filter((other) => other !== key) }));
  }
}
