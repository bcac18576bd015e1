import { sql } from 'kysely';
import * as v from 'valibot';
import { stageMaze } from '../../shared/maze-game/mazes/names.ts';
import { MODE_TABLE } from '../../shared/maze-game/play-modes.ts';
import { ProfileSchema } from '../../shared/protocol/objects.ts';
import type { Obstacle, PlayerView } from '../../shared/protocol/profiles.ts';
import { countEachMedal, STAGES } from '../../shared/tour/medals.ts';
import { hasBlocked } from '../challenges/blocks.ts';
import type { Db } from '../database/database.ts';
import { isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import { readHead } from '../feed/head.ts';
import { audienceObstacle } from '../players/obstacles.ts';
import type { Player } from '../players/players.ts';
import { readRatingHistory } from '../ratings/history.ts';

const RATING_STEPS_SHOWN = 200;
const SHOWN_BOARDS = [MODE_TABLE.classic.board, MODE_TABLE.rush.board, 'hunter'];
const BOARDS_READ = [...SHOWN_BOARDS, ...STAGES.map(stageMaze)];

const selectBests = prepared((db, $: Placeholders<{ playerId: string; boards: string[] }>) =>
  db
    .selectFrom('bests')
    .select(['board', 'score', 'run_id'])
    .where('player_id', '=', $.playerId)
    .where(isAmong(db, 'board', $.boards)),
);

const selectBestDay = prepared((db, $: Placeholders<{ playerId: string }>) =>
  db
    .selectFrom('bests')
    .select(['score', 'run_id as runId'])
    .where('player_id', '=', $.playerId)
    .where('board', 'like', sql.lit(`${MODE_TABLE.daily.board}-%`))
    .orderBy('score', 'desc')
    .limit(sql.lit(1)),
);

/** A profile as one visitor may see it. It reads no runs, so it costs the same however many there are. */
export async function viewPlayer(db: Db, player: Player, visitorId?: string): Promise<PlayerView> {
  const { profile } = await readHead(db, player.id);
  const rows = await selectBests(db, { playerId: player.id, boards: BOARDS_READ });
  const bests = rows.map(({ board, score, run_id }) => [board, { score, runId: run_id }] as const);
  const [daily] = await selectBestDay(db, { playerId: player.id });
  const history = await readRatingHistory(db, player.id, RATING_STEPS_SHOWN);
  const record = {
    bests: {
      ...Object.fromEntries(bests.filter(([board]) => SHOWN_BOARDS.includes(board))),
      ...(daily && { daily }),
    },
    medals: countEachMedal(Object.fromEntries(bests)),
    ratingHistory: history.map(({ createdAt, change, rating }) => ({ createdAt, change, rating })),
  };
  if (player.id === visitorId) return { ...profile, ...record };
  // Parsing drops every field that is the player's own business.
  return {
    ...v.parse(ProfileSchema, profile),
    ...record,
    obstacle: await findObstacle(db, player, visitorId),
  };
}

async function findObstacle(db: Db, player: Player, visitorId?: string): Promise<Obstacle | undefined> {
  const obstacle = await audienceObstacle(db, player, visitorId);
  if (obstacle || !visitorId) return obstacle;
  return (await hasBlocked(db, player.id, visitorId)) ? 'blocked' : undefined;
}
