import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { openWorkspace } from '../../main/workspace.ts';
import { scratchFolder } from './scratch.ts';

export const AS_OF = '2026-12-25';

/** The real agent on the built servers, closed when the test ends. It ranks on words alone. */
export async function openAgent(folder = scratchFolder(), options = {}) {
  const settings = join(folder, 'settings.json');
  if (!existsSync(settings)) writeFileSync(settings, JSON.stringify({ embeddings: false }));
  const workspace = await openWorkspace(folder, options);
  let closing: Promise<void> | undefined;
  function close() {
    closing ??= workspace.close();
    return closing;
  }
  onTestFinished(close);

  /** Ranks the folders, and gives the job's id with its table. */
  async function rank(text: string, ...folders: string[]) {
    const { ranking } = await workspace.agent.screening.match({
      text,
      folders,
      must: [],
      asOf: AS_OF,
      embeddings: false,
    });
    const table = await workspace.agent.rankings.table({ jobId: ranking.job.id });
    const idOf = (name: string) => table.rows.find((row) => row.name === name).id;
    return { jobId: ranking.job.id, ...table, idOf };
  }
  return { ...workspace, close, rank };
}

/** The files of a workspace, outside its backups, whose name or bytes hold this text in any letter case. */
export function filesHolding(workspace: string, text: string) {
  const sought = text.toLowerCase();
  return readdirSync(workspace, { recursive: true, withFileTypes: true })
    .map((entry) => ({ entry, path: relative(workspace, join(entry.parentPath, entry.name)) }))
    .filter(({ path }) => !path.startsWith('backups'))
    .filter(({ entry, path }) => {
      const bytes = entry.isFile() ? readFileSync(join(workspace, path), 'latin1') : '';
      return `${path}\n${bytes}`.toLowerCase().includes(sought);
    })
    .map(({ path }) => path);
}
