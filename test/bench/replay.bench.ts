// How fast one core replays runs, and whether the engine leaves garbage while it does.
import { withBundle } from './engine/bundle.ts';
import type { Benchmark } from './report.ts';

const benchmark: Benchmark = (report, args) =>
  withBundle('replay-figures.ts', async (url) => {
    const { default: measure }: { default: Benchmark } = await import(url);
    await measure(report, args);
  });

export default benchmark;
