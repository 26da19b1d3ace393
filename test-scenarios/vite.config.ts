import { defineConfig } from 'vite';

/** Builds `npm run eval`, `bench`, `train` and `pictures`, apart from what is shipped. */
export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/measures',
    rolldownOptions: {
      input: {
        eval: 'test-scenarios/eval/main.ts',
        fit: 'test-scenarios/fit/main.ts',
        train: 'test-scenarios/train/main.ts',
        pictures: 'test-scenarios/browser/pictures.ts',
        bench: 'test-scenarios/bench/main.ts',
        places: 'test-scenarios/data/places.ts',
        'plain-loop': 'test-scenarios/bench/plain-loop.ts',
      },
    },
  },
});
