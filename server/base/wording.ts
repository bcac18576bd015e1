/** A number as the app shows it: 4,120. */
export function formatNumber(number: number): string {
  return number.toLocaleString('en-US');
}

/** "1 run", "4,120 runs". */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
