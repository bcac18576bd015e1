import { TICKS_PER_SECOND } from './state.ts';

/** Minutes and seconds of play, such as "12:05". */
export function formatDuration(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
