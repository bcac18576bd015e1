// Who may challenge or duel a player by name. A link needs no leave: one player made it, and the other chose it.
import { sql } from 'kysely';
import type { Obstacle } from '../../shared/protocol/profiles.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Player } from './players.ts';

interface Pair {
  playerId: string;
  otherId: string;
}

/** Written out, so that the database sees that its index will do. */
const wasTakenUp = sql<boolean>`state in ('accepted', 'settled')`;

const selectAcquainted = prepared((db, $: Placeholders<Pair>) => {
  const pairs = [
    [$.playerId, $.otherId],
    [$.otherId, $.playerId],
  ];
  const played = pairs.flatMap(([from, to]) =>
    (['challenges', 'duels'] as const).map((table) =>
      db
        .selectFrom(table)
        .select('sender_id')
        .where('sender_id', '=', from)
        .where('receiver_id', '=', to)
        .where(wasTakenUp),
    ),
  );
  const sharedLeagues = db
    .selectFrom('league_members as own')
    .innerJoin('league_members as other', 'other.league_id', 'own.league_id')
    .select('own.league_id')
    .where('own.player_id', '=', $.playerId)
    .where('other.player_id', '=', $.otherId)
    .where('own.state', '=', 'member')
    .where('other.state', '=', 'member');
  return db.selectNoFrom(({ or, exists }) =>
    or([...played.map(exists), exists(sharedLeagues)]).as('areAcquainted'),
  );
});

/** What the receiver's choice of audience puts in the way of a sender. A guest, who has no id, knows nobody. */
export async function audienceObstacle(
  db: Db,
  receiver: Player,
  senderId?: string,
): Promise<Obstacle | undefined> {
  if (receiver.challenges_from === 'anyone') return undefined;
  if (receiver.challenges_from === 'nobody') return 'takes_none';
  if (senderId === undefined) return 'takes_known_only';
  const [{ areAcquainted }] = await selectAcquainted(db, { playerId: receiver.id, otherId: senderId });
  return areAcquainted ? undefined : 'takes_known_only';
}
