import type { RatingEntry } from '../../shared/protocol/duels.ts';
import { isoTime } from '../base/time.ts';
import type { Db } from '../database/database.ts';
import { shownRating } from './glicko.ts';

/** The last `count` moves of a player's rating, or else all of them. The oldest comes first. */
export async function readRatingHistory(db: Db, playerId: string, count?: number): Promise<RatingEntry[]> {
  const all = db
    .selectFrom('rating_entries')
    .selectAll()
    .where('player_id', '=', playerId)
    .orderBy('number', 'desc');
  const entries = await (count === undefined ? all : all.limit(count)).execute();
  return entries.reverse().map((entry) => ({
    duelId: entry.duel_id,
    kind: entry.kind,
    change: entry.change,
    rating: shownRating(entry),
    createdAt: isoTime(entry.created_at),
  }));
}
