import { defineConfig } from 'vite';

/** Builds `npm run eval` and `npm run bench`, apart from what is shipped. */
export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/measures',
    rolldownOptions: {
      input: {
        eval: 'test-scenarios/eval/main.ts',
      },
    },
  },
});
