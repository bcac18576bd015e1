// `npm run bench` runs every benchmark; `npm run bench -- NAME [ARG…]` runs NAME.bench.ts alone.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { type Benchmark, formatFigure } from './report.ts';

const SUFFIX = '.bench.ts';
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [chosen, ...args] = process.argv.slice(2);

if (chosen && !names.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen ? [chosen] : names) {
  console.log(`\n${name}`);
  const { default: benchmark }: { default: Benchmark } = await import(`./${name}${SUFFIX}`);
  await benchmark((figure) => console.log(formatFigure(figure)), args);
}
