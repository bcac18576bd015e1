// V8 doubles the room for new objects whenever many of them survive, as every open stream's do. Node 24 lets
// that room reach 128 MB, which streams gain nothing from. Its limit is fixed before a program starts, but
// the factor by which it grows is read each time.
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const MAX_BYTES = 16_000_000;

/** Older versions have a limit that is low enough, newer ones are untried, and a host's own setting stands. */
export function limitYoungHeap(): void {
  const flags = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
  if (!process.versions.node.startsWith('24.') || /semi.space/.test(flags)) return;
  new PerformanceObserver(allowGrowthIfSmall).observe({ type: 'gc' });
}

let growthFactor = 2;

/** The room shrinks again when the server is idle. */
function allowGrowthIfSmall(): void {
  const { space_size } = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')!;
  const wanted = space_size < MAX_BYTES ? 2 : 1;
  if (wanted !== growthFactor) setFlagsFromString(`--semi-space-growth-factor=${(growthFactor = wanted)}`);
}
