// The only place where ratings change. The caller holds both players' locks.
import type { Write } from '../core/services.ts';
import { columns, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { afterResult, afterVoid, type Figures, isProvisional, shownRating } from './glicko.ts';

type Entry = Row<'rating_entries'>;
type Cause = Pick<Entry, 'player_id' | 'duel_id' | 'kind'>;

const selectLast = prepared((db, $: Placeholders<{ playerId: string }>) =>
  db
    .selectFrom('rating_entries')
    .selectAll()
    .where('player_id', '=', $.playerId)
    .orderBy('number', 'desc')
    .limit(1),
);

const insertEntry = prepared((db, $: Placeholders<Entry>) =>
  db
    .insertInto('rating_entries')
    .values(
      columns(
        $,
        'player_id',
        'number',
        'duel_id',
        'kind',
        'rating',
        'deviation',
        'volatility',
        'change',
        'created_at',
      ),
    ),
);

const updateProfile = prepared(
  (db, $: Placeholders<Pick<Row<'players'>, 'id' | 'rating' | 'provisional'> & { duels: number }>) =>
    db
      .updateTable('players')
      .set((row) => ({
        ...columns($, 'rating', 'provisional'),
        rated_duels: row('rated_duels', '+', $.duels),
      }))
      .where('id', '=', $.id),
);

/** Moves both ratings, each from where the two stood before. `score` is the first player's. */
export async function rateDuel(
  write: Write,
  duel_id: string,
  playerIds: [string, string],
  score: number,
): Promise<void> {
  const lasts = [await findLast(write, playerIds[0]), await findLast(write, playerIds[1])];
  for (const [side, player_id] of playerIds.entries()) {
    const figures = afterResult(lasts[side], lasts[1 - side], side === 0 ? score : 1 - score, write.now);
    await addEntry(write, { player_id, duel_id, kind: 'result' }, lasts[side], figures);
  }
}

/** Takes back what a duel moved, if it moved anything. Later duels stand. */
export async function unrateDuel(write: Write, duel_id: string): Promise<void> {
  const results = write.trx.selectFrom('rating_entries').selectAll().where('duel_id', '=', duel_id);
  for (const { player_id, change } of await results.execute()) {
    const last = await findLast(write, player_id);
    await addEntry(write, { player_id, duel_id, kind: 'void' }, last, afterVoid(last, change, write.now));
  }
}

async function findLast({ trx }: Write, playerId: string): Promise<Entry | undefined> {
  return (await selectLast(trx, { playerId })).at(0);
}

async function addEntry(
  { trx, now }: Write,
  cause: Cause,
  last: Entry | undefined,
  figures: Figures,
): Promise<void> {
  const rating = shownRating(figures);
  const number = (last?.number ?? 0) + 1;
  await insertEntry(trx, {
    ...cause,
    ...figures,
    number,
    change: rating - shownRating(last),
    created_at: now,
  });
  await updateProfile(trx, {
    id: cause.player_id,
    rating,
    provisional: isProvisional(figures) ? 1 : 0,
    duels: cause.kind === 'result' ? 1 : -1,
  });
}
