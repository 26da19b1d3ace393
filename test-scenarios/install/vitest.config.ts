import { defineConfig } from 'vitest/config';

/** Kept out of `npm test`: these need the network, and an install may have to compile SQLite. */
export default defineConfig({
  test: { include: ['test-scenarios/install/*.slow.ts'], testTimeout: 20 * 60_000 },
});
