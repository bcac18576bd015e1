import { sql } from 'kysely';
import { MAX_MEMBERS } from '../../shared/leagues/limits.ts';
import type { Db } from '../database/database.ts';

/** Each check is one statement, so a server may be writing meanwhile. */
export async function findDamageInLeagues(db: Db): Promise<string[]> {
  const leagues = await sql<{ id: string }>`
    select id from leagues left join league_members on league_id = id and state = 'member'
    group by id, code
    having case when code is null then count(player_id) > 0 else count(player_id) not between 1 and ${sql.lit(MAX_MEMBERS)} end
  `.execute(db);

  const results = await sql<{ league_id: string; date: string }>`
    select distinct league_id, date from (
      select league_id, date, run_id, player_id, score, points, field,
        rank() over (partition by league_id, date order by score) + field - count(*) over (partition by league_id, date) as earned
      from round_results left join rounds using (league_id, date)
    ) as results
    join players on players.id = results.player_id
    left join runs on runs.id = run_id
    where coalesce(results.points, 0) <> coalesce(earned, 0)
      or (status <> 'deleted' and (
        runs.id is null or runs.player_id <> results.player_id or runs.score <> results.score
        or (sealed = 1) <> (field is null)
      ))
  `.execute(db);

  const players = await sql<{ username: string; trophies: number; won: number }>`
    select username, trophies, coalesce(won, 0) as won
    from players left join (
      select player_id, count(*) as won
      from (select champion_id as player_id from seasons union all select improved_id from seasons) as wins
      group by player_id
    ) as counts on player_id = id
    where trophies <> coalesce(won, 0)
  `.execute(db);

  return [
    ...leagues.rows.map(({ id }) => `League ${id} has a number of members that it cannot have.`),
    ...results.rows.map(
      ({ league_id, date }) => `The round of ${date} in league ${league_id} disagrees with its runs.`,
    ),
    ...players.rows.map(
      ({ username, trophies, won }) => `${username} has ${trophies} trophies, but the seasons give ${won}.`,
    ),
  ];
}
