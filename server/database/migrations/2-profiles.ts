import type { Dialect } from '../database.ts';

/** The second release's columns for what players choose about themselves, and a profile's best in Hunter. */
export function profiles(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';

  return [
    `alter table players add column display_name text`,
    `alter table players add column display_key ${key}`,
    `create index players_by_display_key on players (display_key, username_key)
      where display_key is not null`,

    `alter table players add column challenges_from text not null default 'anyone'`,
    `create index played_challenges on challenges (sender_id, receiver_id)
      where state in ('accepted', 'settled')`,

    `insert into bests (player_id, board, score, run_id, recorded_at)
      select player_id, 'hunter', score, id, recorded_at from (
        select player_id, score, id, recorded_at,
          row_number() over (partition by player_id order by score desc, recorded_at) as place
        from runs where rules = 'hunter/1'
      ) as hunts where place = 1`,
  ];
}
