import { formatNumber } from '../../shared/words/numbers.ts';

/**
 * Counts up to a total on standard error: in one line that is rewritten on a terminal, and in a
 * line for each tenth elsewhere. Call the result with each amount done.
 */
export function showProgress(label: string, total: number): (amount: number) => void {
  const { stderr } = process;
  const steps = stderr.isTTY ? 100 : 10;
  const stepOf = (count: number): number => Math.min(steps, Math.floor((count * steps) / total));
  let done = 0;
  return (amount) => {
    done += amount;
    if (stepOf(done) > stepOf(done - amount)) {
      stderr.write(
        `${label}: ${formatNumber(done)} of ${formatNumber(total)}${stderr.isTTY && done < total ? '\r' : '\n'}`,
      );
    }
  };
}
