import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { packagePath } from '../../common/package.ts';
import { downloadElectron, electronPackage, findElectron } from '../electron/binary.ts';
import { sandboxAdvice } from '../electron/sandbox.ts';
import { serve } from './serve.ts';
import { warn } from './terminal/output.ts';
import { workspaceOf } from './terminal/session.ts';

async function fetchElectron(): Promise<string | null> {
  warn('Fetching the desktop window, which is done once. To skip it: plainsift --browser');
  const download = await downloadElectron(electronPackage());
  if ('binary' in download) return download.binary;
  warn(`${download.failure} Behind a proxy, set HTTPS_PROXY; to use a mirror of GitHub, set ELECTRON_MIRROR.`);
  return null;
}

/** Resolves when the window is closed; with false when it could not run here, as on a computer with no display. */
function runDesktop(binary: string, workspace: string): Promise<boolean> {
  // Inherited from an editor's terminal, this variable would make Electron run as plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env;
  const shell = spawn(binary, [packagePath()], {
    env: { ...inherited, PLAINSIFT_WORKSPACE: workspace },
    stdio: 'inherit',
  });
  return new Promise((resolve) => {
    shell.once('error', () => resolve(false));
    shell.once('exit', (status) => resolve(status === 0));
  });
}

async function openBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  await open(address).catch(() => warn('No browser could be started. Open the address yourself.'));
}

export function openCommand(program: Command): void {
  program
    .command('open', { isDefault: true })
    .summary('open the window (the default)')
    .description('Opens the desktop window, or the same window in your browser where that cannot be had.')
    .option('--browser', 'use the browser')
    .allowExcessArguments()
    .action(async ({ browser }: { browser?: true }, command: Command) => {
      // As the default command, this one also receives every misspelt command's name.
      if (command.args.length > 0) program.error(`error: unknown command '${command.args[0]}'`);
      const workspace = workspaceOf(command);
      if (!browser) {
        const binary = findElectron(electronPackage()) ?? (await fetchElectron());
        if (binary && (await runDesktop(binary, workspace))) return;
        const advice = binary && sandboxAdvice(binary);
        if (advice) warn(advice);
        warn('The desktop window is not available, so Plainsift opens in your browser.');
      }
      await serve(workspace, 0, (address) => void openBrowser(address));
    });
}
