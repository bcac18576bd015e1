import { formatNumber } from '../../shared/words/numbers.ts';

/** "1 run", "4,120 runs". */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
