import { type Mode, MODE_TABLE, MODES } from '../../../../shared/maze-game/play-modes.ts';
import { POINTS_BOARD } from '../../../../shared/protocol/names.ts';

/** A board as the page shows it. */
export interface Board {
  /** The server's name for it. */
  name: string;
  /** Whose runs it ranks. Points and ratings have none. */
  mode?: Mode;
  /** The day in UTC, for a maze that has one. */
  date?: string;
}

/** The board that an address asks for, in any case. A dated board without its date is today's. */
export function findBoard(asked: string, today: string): Board {
  const name = asked.trim().toLowerCase() || POINTS_BOARD;
  const [, kind, date] = /^(.*?)(?:-(\d{4}-\d\d-\d\d))?$/s.exec(name) ?? [];
  const mode = MODES.find((candidate) => MODE_TABLE[candidate].board === kind);
  if (!mode || MODE_TABLE[mode].mazeKind !== 'daily') return { name, mode };
  if (date && Number.isNaN(Date.parse(date))) return { name, mode };
  return { name: `${kind}-${date ?? today}`, mode, date: date ?? today };
}
