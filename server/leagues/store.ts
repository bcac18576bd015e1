// All that belongs to a league is written under that league's lock, which is taken before any player's.
import type { Calendar } from '../../shared/leagues/seasons.ts';
import { ID_PATTERN } from '../../shared/protocol/names.ts';
import type { Write } from '../core/services.ts';
import { type Db, dialectOf } from '../database/database.ts';
import { columns, isAmong, type Placeholders, prepared } from '../database/prepared.ts';
import type { Row } from '../database/schema.ts';

export type LeagueRow = Row<'leagues'>;

/** Few enough that the tags of all of a player's leagues add up exactly. */
const TAG_DIGITS = 12;

const selectLeague = prepared((db, $: Placeholders<{ id: string }>) =>
  db.selectFrom('leagues').selectAll().where('id', '=', $.id),
);

const selectForUpdate = prepared((db, $: Placeholders<{ id: string }>) =>
  db.selectFrom('leagues').selectAll().where('id', '=', $.id).forNoKeyUpdate(),
);

const updateLeague = prepared((db, $: Placeholders<LeagueRow>) =>
  db
    .updateTable('leagues')
    .set(columns($, 'version', 'tag', 'due_at', 'wake_at', 'today', 'active_on', 'pushed_on'))
    .set(columns($, 'name', 'owner_id', 'code'))
    .where('id', '=', $.id),
);

const insertVersion = prepared((db, $: Placeholders<LeagueRow>) =>
  db.insertInto('league_versions').values({ league_id: $.id, tag: $.tag, version: $.version, date: $.today }),
);

const stampRounds = prepared((db, $: Placeholders<{ id: string; version: number; dates: string[] }>) =>
  db
    .updateTable('rounds')
    .set({ version: $.version })
    .where('league_id', '=', $.id)
    .where(isAmong(db, 'date', $.dates)),
);

const selectMemberIds = prepared((db, $: Placeholders<{ id: string }>) =>
  db
    .selectFrom('league_members')
    .select('player_id')
    .where('league_id', '=', $.id)
    .where('state', '=', 'member'),
);

export const calendarOf = (league: LeagueRow): Calendar => ({
  firstDate: league.first_date,
  seasonDays: league.season_days,
});

export const isClosed = (league: LeagueRow): boolean => league.code === null;

/** By an id from a link, which may be anything. */
export async function findLeague(db: Db, id: string): Promise<LeagueRow | undefined> {
  return ID_PATTERN.test(id) ? (await selectLeague(db, { id })).at(0) : undefined;
}

export function findByCode(db: Db, code: string): Promise<LeagueRow | undefined> {
  return db.selectFrom('leagues').selectAll().where('code', '=', code).executeTakeFirst();
}

export async function lockLeague(trx: Db, id: string): Promise<LeagueRow | undefined> {
  return (await (dialectOf(trx) === 'postgres' ? selectForUpdate : selectLeague)(trx, { id })).at(0);
}

/** For a change that no member can see. */
export async function saveLeague({ trx }: Write, league: LeagueRow): Promise<LeagueRow> {
  await updateLeague(trx, league);
  return league;
}

/**
 * Saves the league as a new version, in which the rounds of those dates have changed too. Its members' devices
 * are poked, and fetch it by themselves: nothing is written for each of them.
 */
export async function publishLeague(
  write: Write,
  changed: LeagueRow,
  dates: string[] = [],
): Promise<LeagueRow> {
  const { trx, news, randomHex } = write;
  const league = { ...changed, version: changed.version + 1, tag: 1 + parseInt(randomHex(TAG_DIGITS), 16) };
  await saveLeague(write, league);
  await insertVersion(trx, league);
  if (dates.length > 0) await stampRounds(trx, { ...league, dates });
  for (const { player_id } of await selectMemberIds(trx, league)) news.playerIds.add(player_id);
  return league;
}
