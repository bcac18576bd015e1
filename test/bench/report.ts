/** One measured figure. A figure with a target says whether it met it. */
export interface Figure {
  name: string;
  measured: string;
  baseline?: string;
  target?: { text: string; met: boolean };
}

/** The default export of each `*.bench.ts` file. `args` are the words after its name. */
export type Benchmark = (report: (figure: Figure) => void, args: string[]) => Promise<void> | void;

export function formatFigure({ name, measured, baseline, target }: Figure): string {
  const verdict = target && (target.met ? 'met ' : 'MISS');
  const notes = [baseline && `baseline ${baseline}`, target && `target ${target.text}`].filter(Boolean);
  return `  ${verdict ?? '    '}  ${name}: ${measured}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

/** The value below which `fraction` of the samples lie. */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))];
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (samples: readonly number[]): number => sum(samples) / samples.length;

/** The sample's standard deviation. */
export function deviation(samples: readonly number[]): number {
  const centre = mean(samples);
  return Math.sqrt(sum(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1));
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en');
