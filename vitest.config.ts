import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,renderer,agent,servers,common,test-scenarios}/**/*.test.{ts,tsx}'],
    // Scenario tests start real servers and a real browser, on machines that may have two cores.
    // They also spend much of their time waiting, so no core is kept spare.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
