import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

const MODULE = new URL('../../../server/base/young-heap.ts', import.meta.url).href;

/** The room for new objects, in a process that has kept two million of them. */
function youngMegabytes(...flags: string[]): number {
  const script = `
    (await import(${JSON.stringify(MODULE)})).limitYoungHeap();
    const kept = [];
    while (kept.length < 1000) {
      kept.push(Array.from({ length: 2000 }, (_, index) => ({ index })));
      await new Promise(setImmediate);
    }
    const spaces = (await import('node:v8')).getHeapSpaceStatistics();
    console.log(spaces.find(({ space_name }) => space_name === 'new_space').space_size / 1e6);`;
  return Number(execFileSync(process.execPath, [...flags, '--input-type=module', '--eval', script]));
}

test.runIf(process.versions.node.startsWith('24.'))(
  'on Node 24 the young heap stays small, unless the host has set its size',
  () => {
    expect(youngMegabytes()).toBeLessThan(17);
    expect(youngMegabytes('--max-semi-space-size=64')).toBeGreaterThan(32);
  },
);
