import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Timeouts only catch hangs. Speed is measured in test/bench.
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/temporary-folder.ts', 'test/support/postgres.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    // A browser test spends much of its time waiting.
    maxWorkers: availableParallelism() + 1,
    // Files share a worker's modules and globals, which saves each over a second. So a test puts back what it changes.
    isolate: false,
  },
});
