import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new, empty folder, which is removed when the test run or benchmark ends. */
export function temporaryFolder(): string {
  setup();
  return mkdtempSync(join(process.env.TEST_FOLDER!, 'folder-'));
}

/** Vitest's global setup: one parent for the folders of this process and its children. */
export function setup() {
  if (process.env.TEST_FOLDER) return;
  const parent = mkdtempSync(join(tmpdir(), 'chompduel-test-'));
  process.env.TEST_FOLDER = parent;
  process.once('exit', () => rmSync(parent, { recursive: true, force: true }));
}
