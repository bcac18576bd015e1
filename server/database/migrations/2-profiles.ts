import type { Dialect } from '../database.ts';

/** The second release's columns for what players choose about themselves. */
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
  ];
}
