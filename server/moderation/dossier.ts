// One account, with the runs and the results that a host may want to act on. It shows no sealed run.
import { MODE_TABLE } from '../../shared/maze-game/play-modes.ts';
import type { Dossier } from '../../shared/protocol/admin.ts';
import { findUsername } from '../../shared/protocol/names.ts';
import { isoTime } from '../base/time.ts';
import { ApiError } from '../core/api-error.ts';
import type { Db } from '../database/database.ts';
import { idsIn, MAX_PAGE_ENTRIES, readEntries } from '../feed/feed.ts';
import { readHead } from '../feed/head.ts';
import { findPlayer } from '../players/players.ts';
import { viewAccount } from './directory.ts';
import { viewResultLines } from './result-lines.ts';

const LINES = 20;
/** How far back in a player's feed to look. */
const ENTRIES_READ = 10 * MAX_PAGE_ENTRIES;

export async function readDossier(db: Db, typed: string): Promise<Dossier> {
  const player = await findPlayer(db, findUsername(typed));
  if (!player || player.status === 'deleted') throw new ApiError('not_found', 'no_such_player');
  const { id } = player;
  const row = await db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const after = Math.max(0, (await readHead(db, id)).version - ENTRIES_READ);
  const entries = (await readEntries(db, id, after, ENTRIES_READ, Infinity))
    .filter(({ objects }) => !objects.isRetold)
    .toReversed();
  return {
    ...viewAccount(row),
    runs: await viewRunLines(db, [...(await bestRunIds(db, id)), ...idsIn(entries, 'runs').slice(0, LINES)]),
    results: (await viewResultLines(db, id, entries)).slice(0, LINES),
  };
}

/** The latest first, without those that are sealed. */
export async function viewRunLines(db: Db, ids: string[]): Promise<Dossier['runs']> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('runs')
    .select(['id', 'rules', 'maze', 'score', 'recorded_at'])
    .where('id', 'in', ids)
    .where('sealed', '=', 0)
    .orderBy('recorded_at', 'desc')
    .execute();
  return rows.map(({ recorded_at, ...run }) => ({ ...run, recordedAt: isoTime(recorded_at) }));
}

async function bestRunIds(db: Db, playerId: string): Promise<string[]> {
  const bests = db.selectFrom('bests').select('run_id').where('player_id', '=', playerId);
  const rows = await bests.where('board', 'in', [MODE_TABLE.classic.board, MODE_TABLE.rush.board]).execute();
  return rows.map(({ run_id }) => run_id);
}
