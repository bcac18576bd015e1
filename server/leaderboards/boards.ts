import { type AliasedRawBuilder, type RawBuilder, sql } from 'kysely';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import { DUELS_TO_BE_RANKED } from '../../shared/duels/rating.ts';
import { dailyMaze, parseMazeName } from '../../shared/maze-game/mazes/names.ts';
import { MODE_TABLE, modeOf } from '../../shared/maze-game/play-modes.ts';
import { RUSH } from '../../shared/maze-game/run.ts';
import { POINTS_BOARD, RATING_BOARD } from '../../shared/protocol/names.ts';
import { wasCutShort } from '../clock/jumps.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';

/** From the start of its date, so that a run played offline that day has a day to arrive. */
const DAILY_WINDOW_MS = 2 * DAY_MS;

/** The board of points, without those who have no settled challenge. No address names it so. */
export const ACTIVE_POINTS_BOARD = `${POINTS_BOARD} active`;

type Entrant = Omit<Row<'runs'>, 'ticks' | 'inputs' | 'played_at'>;

const keepIfBest = prepared((db, $: Placeholders<Entrant & { board: string }>) =>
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
  if (name === POINTS_BOARD || name === RATING_BOARD) return true;
  return Object.values(MODE_TABLE).some(({ board, mazeKind }) =>
    mazeKind === 'daily'
      ? name.startsWith(`${board}-`) && parseMazeName(dailyMaze(name.slice(`${board}-`.length))) !== null
      : name === board,
  );
}

/** Puts a run on its board, if it has one, is not sealed, and beats its player's best there. */
export async function enterRun(trx: Db, run: Entrant): Promise<void> {
  const board = await boardOf(trx, run);
  if (board) await keepIfBest(trx, { ...run, board });
}

/** If a run that has just been sealed was its player's best at Rush, the next best takes its place. */
export async function withdrawRushRun(trx: Db, { id, player_id }: Entrant): Promise<void> {
  const best = trx.deleteFrom('bests').where('player_id', '=', player_id).where('run_id', '=', id);
  if ((await best.executeTakeFirstOrThrow()).numDeletedRows === 0n) return;
  const next = await trx
    .selectFrom('runs')
    .selectAll()
    .where('player_id', '=', player_id)
    .where('rules', '=', sql.lit(RUSH))
    .where('sealed', '=', 0)
    .where('relaxed', '=', 0)
    .orderBy('score', 'desc')
    .orderBy('recorded_at')
    .limit(1)
    .executeTakeFirst();
  if (next) await enterRun(trx, next);
}

async function boardOf(db: Db, run: Entrant): Promise<string | null> {
  if (run.sealed) return null;
  const mode = modeOf(run);
  // Nobody is ranked on a stage. Its best is kept for the medals on a profile, which any pace earns.
  if (mode === 'tour') return run.maze;
  if (run.relaxed) return null;
  // Nor in Hunter, whose mazes differ in size. Its best too is kept for the profile.
  if (mode === 'hunter') return mode;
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
  provisional: 0 | 1 | null;
  /** Orders equal scores. */
  tiebreak: string | number;
}

const ofPlayers = (columns: string, condition: string): RawBuilder<Standing> =>
  sql`select id as player_id, ${sql.raw(columns)}, null as run_id, username_key as tiebreak
      from players where status = 'active' and ${sql.raw(condition)}`;

/** Each condition is written as its index has it. */
const BOARDS_OF_PLAYERS = new Map([
  [POINTS_BOARD, ofPlayers('points as score, null as provisional', 'true')],
  // Every stake is above 0, so whoever has only lost is below 0.
  [
    ACTIVE_POINTS_BOARD,
    ofPlayers('points as score, null as provisional', '(points <> 0 or challenges_won > 0)'),
  ],
  [RATING_BOARD, ofPlayers('rating as score, provisional', `rated_duels >= ${DUELS_TO_BE_RANKED}`)],
]);

/** A board as a table with one row for each player on it. An index has the rows in order. */
export function standingsOf(board: string): AliasedRawBuilder<Standing, 'standings'> {
  const rows =
    BOARDS_OF_PLAYERS.get(board) ??
    sql`select player_id, score, null as provisional, run_id, recorded_at as tiebreak
        from bests where board = ${board}`;
  return sql<Standing>`(${rows})`.as('standings');
}
