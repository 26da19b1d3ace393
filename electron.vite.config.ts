import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import manifest from './package.json' with { type: 'json' };

/** One file in `out/main` for each process; `entryPath` in common/package.ts finds them by these names. */
const entries = {
  cli: 'main/cli/main.ts',
  'filesystem-server': 'servers/filesystem/main.ts',
  'file-reader': 'servers/filesystem/pool/main.ts',
  backend: 'main/backend/main.ts',
  electron: 'main/electron/main.ts',
  'history-server': 'servers/history/main.ts',
  model: 'agent/models/main.ts',
};

/** The notices that the licences of bundled packages ask for, written beside each bundle. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

export default defineConfig({
  main: {
    resolve: { alias: { '@modelcontextprotocol/server/_shims': resolve('servers/kit/sdk-platform.ts') } },
    build: {
      target: 'node20',
      license,
      externalizeDeps: { include: Object.keys(manifest.optionalDependencies) },
      // V8 compiles a `const` as its value, but looks a `var` up each time.
      rolldownOptions: { input: entries, output: { topLevelVar: false } },
    },
  },
  preload: {
    build: {
      // A sandboxed preload script must be a single CommonJS file.
      rolldownOptions: { input: { preload: 'main/electron/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      minify: true,
      license,
      // The page loads from this computer, so its size costs no download.
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
