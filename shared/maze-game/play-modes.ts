import { HUNTER, type RunStart } from './run.ts';

/** The games that a player chooses between. Daily is Classic's rules in another maze. */
export const MODES = ['classic', 'daily', 'hunter'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Record<Mode, string> = { classic: 'Classic', daily: 'Daily', hunter: 'Hunter' };

export function modeOf({ rules, maze }: Omit<RunStart, 'id'>): Mode {
  if (rules === HUNTER) return 'hunter';
  return maze.startsWith('daily/') ? 'daily' : 'classic';
}
