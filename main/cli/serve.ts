import type { Command } from 'commander';
import { entryPath } from '../../common/package.ts';
import { portOption } from './terminal/options.ts';
import { print, warn } from './terminal/output.ts';
import { workspaceOf } from './terminal/session.ts';

/** Prints the window's address, and resolves when the user has stopped the backend. */
export async function serve(folder: string, port: number, onReady?: (address: string) => void): Promise<void> {
  const { superviseBackend } = await import('../backend/supervisor.ts');
  let isAnnounced = false;
  return new Promise((resolve, reject) => {
    const stop = superviseBackend(entryPath('backend'), { folder, port }, (state) => {
      if (state.kind === 'failed') reject(new Error(state.reason));
      if (state.kind === 'restarting')
        warn('Plainsift stopped unexpectedly, and is starting again at the same address.');
      if (state.kind !== 'ready' || isAnnounced) return;
      isAnnounced = true;
      print(state.address);
      warn('Plainsift is running at this address. Keep it to yourself: it opens your data. Ctrl+C stops it.');
      onReady?.(state.address);
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => resolve(stop()));
  });
}

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .summary('run the window’s backend and print its address')
    .description('Runs the backend alone, on this computer only. Open the address that it prints in a browser.')
    .addOption(portOption())
    .action(({ port }: { port: number }, command: Command) => serve(workspaceOf(command), port));
}
