import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isSlow = ({ moduleId }: TestSpecification): boolean =>
  /\/test\/(e2e|sw\/simulation|server\/survival)\//.test(moduleId);

/** Vitest starts with the largest files. A small, slow one would then end the run on one core. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}

// Timeouts only catch hangs. Speed is measured in test/bench.
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/temporary-folder.ts', 'test/support/postgres.ts'],
    setupFiles: ['test/support/restore-globals.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    // A browser test spends much of its time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    // Files share a worker's modules and globals, which saves each over a second. So a test puts back what it changes.
    isolate: false,
  },
});
