// `chompduel --help` beside an empty Node program, taking turns so that both meet the same machine.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { CHOMPDUEL_BIN } from '../support/terminal.ts';
import { type Benchmark, median } from './report.ts';

const ROUNDS = 60;

function timeNode(...args: string[]): number {
  const started = performance.now();
  execFileSync(process.execPath, args, { env: {} });
  return performance.now() - started;
}

const startup: Benchmark = (report) => {
  const emptyProgram = join(temporaryFolder(), 'empty.js');
  writeFileSync(emptyProgram, '');
  const rounds = Array.from({ length: ROUNDS }, () => ({
    empty: timeNode(emptyProgram),
    help: timeNode(CHOMPDUEL_BIN, '--help'),
  }));
  const empty = median(rounds.map((round) => round.empty));
  const help = median(rounds.map((round) => round.help));
  report({
    name: `chompduel --help, median of ${ROUNDS}`,
    measured: `${help.toFixed(1)} ms, ${(help / empty).toFixed(2)} times the baseline`,
    baseline: `an empty Node program, ${empty.toFixed(1)} ms`,
    target: { text: 'at most 2 times', met: help <= 2 * empty },
  });
};

export default startup;
