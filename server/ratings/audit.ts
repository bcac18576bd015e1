// Recomputes every rating. Each entry must follow from those before it, and each profile from its last entry.
// Entries never change, and the rest is one statement each, so a server may be writing meanwhile.
import { sql } from 'kysely';
import { FIRST_RATING } from '../../shared/duels/rating.ts';
import { scoreFor } from '../../shared/duels/states.ts';
import type { Db } from '../database/database.ts';
import { type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';
import { afterResult, afterVoid, type Figures, isProvisional, shownRating } from './glicko.ts';

const ROWS_PER_QUERY = 500;
/** Two machines may round a logarithm differently. */
const TOLERANCE = 1e-4;

type Entry = Row<'rating_entries'>;
type RatedDuel = Pick<Row<'duels'>, 'id' | 'sender_id' | 'outcome'>;

const selectOfDuel = prepared((db, $: Placeholders<{ id: string }>) =>
  db.selectFrom('rating_entries').selectAll().where('duel_id', '=', $.id),
);

const selectEntry = prepared((db, $: Placeholders<{ playerId: string; number: number }>) =>
  db
    .selectFrom('rating_entries')
    .selectAll()
    .where('player_id', '=', $.playerId)
    .where('number', '=', $.number),
);

export async function findDamageInRatings(db: Db): Promise<string[]> {
  const duelIds = await findMiscountedDuels(db);
  for await (const duel of decidedDuels(db)) if (!(await replays(db, duel))) duelIds.push(duel.id);
  return [
    ...[...new Set(duelIds)].map((id) => `Duel ${id} and the rating entries disagree.`),
    ...(await findWrongProfiles(db)),
  ];
}

/** A rated result has an entry for each of its players, and a voided one has two. */
async function findMiscountedDuels(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from duels
    where (select count(*) from rating_entries where duel_id = id and player_id in (sender_id, receiver_id)) <>
      case when outcome is null or unrated_reason is not null then 0 when state = 'settled' then 2 else 4 end
  `.execute(db);
  return rows.map(({ id }) => id);
}

async function* decidedDuels(db: Db): AsyncGenerator<RatedDuel> {
  const duels = db
    .selectFrom('duels')
    .select(['id', 'sender_id', 'outcome'])
    .where('outcome', 'is not', null)
    .orderBy('id')
    .limit(ROWS_PER_QUERY);
  for (let page = await duels.execute(); page.length > 0;) {
    yield* page;
    page = await duels.where('id', '>', page.at(-1)!.id).execute();
  }
}

async function replays(db: Db, { id, sender_id, outcome }: RatedDuel): Promise<boolean> {
  const entries = await selectOfDuel(db, { id });
  const results = entries.filter(({ kind }) => kind === 'result');
  const before = async ({ player_id, number }: Entry): Promise<Entry | undefined> =>
    (await selectEntry(db, { playerId: player_id, number: number - 1 })).at(0);

  for (const entry of entries) {
    const own = results.find(({ player_id }) => player_id === entry.player_id);
    const other = results.find((result) => result !== own);
    if (!own || !other) return false;
    const last = await before(entry);
    const score = scoreFor(entry.player_id === sender_id ? 'sender' : 'receiver', outcome!);
    const expected =
      entry.kind === 'void'
        ? afterVoid(last, own.change, entry.created_at)
        : afterResult(last, await before(other), score, entry.created_at);
    if (!isNear(entry, expected) || entry.change !== shownRating(entry) - shownRating(last)) return false;
  }
  return true;
}

function isNear(a: Figures, b: Figures): boolean {
  return (['rating', 'deviation', 'volatility'] as const).every(
    (name) => Math.abs(a[name] - b[name]) < TOLERANCE,
  );
}

async function findWrongProfiles(db: Db): Promise<string[]> {
  type Profile = Figures & { username: string; shown: number; provisional: number; miscount: number };
  const { rows } = await sql<Profile>`
    select username, players.rating as shown, provisional, rated_duels - coalesce(duels, 0) as miscount,
      coalesce(latest.rating, ${sql.lit(FIRST_RATING)}) as rating, deviation, volatility
    from players
    left join (
      select player_id, max(number) as entries, sum(case kind when 'result' then 1 else -1 end) as duels
      from rating_entries group by player_id
    ) as totals on totals.player_id = id
    left join rating_entries as latest on latest.player_id = id and number = entries
    where entries is not null or players.rating <> ${sql.lit(FIRST_RATING)} or rated_duels <> 0
  `.execute(db);
  return rows
    .filter(
      (row) =>
        row.shown !== shownRating(row) || row.miscount !== 0 || !!row.provisional !== isProvisional(row),
    )
    .map(
      (row) =>
        `The rating of ${row.username} is not what the rating entries give, which is ${shownRating(row)}.`,
    );
}
