import { type AliasedRawBuilder, sql } from 'kysely';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import { dailyMaze, parseMazeName } from '../../shared/maze-game/mazes/names.ts';
import { MODE_TABLE, modeOf } from '../../shared/maze-game/play-modes.ts';
import { POINTS_BOARD } from '../../shared/protocol/names.ts';
import { wasCutShort } from '../clock/jumps.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';

/** From the start of its date, so that a run played offline that day has a day to arrive. */
const DAILY_WINDOW_MS = 2 * DAY_MS;

const keepIfBest = prepared((db, $: Placeholders<Row<'runs'> & { board: string }>) =>
  db
    .insertInto('bests')
    .values({
      player_id: $.player_id,
      board: $.board,
      score: $.score,
      run_id: $.id,
      recorded_at: $.recorded_at,
    })
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'board'])
        .doUpdateSet({ score: $.score, run_id: $.id, recorded_at: $.recorded_at })
        .where('bests.score', '<', $.score),
    ),
);

export function isBoard(name: string): boolean {
  if (name === POINTS_BOARD) return true;
  return Object.values(MODE_TABLE).some(({ board, mazeKind }) =>
    mazeKind === 'daily'
      ? name.startsWith(`${board}-`) && parseMazeName(dailyMaze(name.slice(`${board}-`.length))) !== null
      : name === board,
  );
}

/** Puts a new run on its board, if it has one and beats its player's best there. */
export async function enterRun(trx: Db, run: Row<'runs'>): Promise<void> {
  const board = await boardOf(trx, run);
  if (board) await keepIfBest(trx, { ...run, board });
}

async function boardOf(db: Db, run: Row<'runs'>): Promise<string | null> {
  const mode = modeOf(run);
  // Nobody is ranked on a stage. Its best is kept for the medals on a profile, which any pace earns.
  if (mode === 'tour') return run.maze;
  if (run.relaxed) return null;
  const board = mode ? MODE_TABLE[mode].board : null;
  const maze = parseMazeName(run.maze);
  if (!board || maze?.kind !== 'daily') return board;
  const start = Date.parse(maze.date);
  const end = start + DAILY_WINDOW_MS;
  const isInTime = run.recorded_at >= start && run.recorded_at < end;
  return isInTime || (await wasCutShort(db, start, end, run.recorded_at)) ? `${board}-${maze.date}` : null;
}

interface Standing {
  player_id: string;
  score: number;
  run_id: string | null;
  /** Orders equal scores. */
  tiebreak: string | number;
}

/** A board as a table with one row for each player on it. An index has the rows in order. */
export function standingsOf(board: string): AliasedRawBuilder<Standing, 'standings'> {
  const rows =
    board === POINTS_BOARD
      ? sql`select id as player_id, points as score, null as run_id, username_key as tiebreak
            from players where status = 'active'`
      : sql`select player_id, score, run_id, recorded_at as tiebreak from bests where board = ${board}`;
  return sql<Standing>`(${rows})`.as('standings');
}
