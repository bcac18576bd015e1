import type { Dialect } from '../database.ts';
import { duels } from './2-duels.ts';
import { moderation } from './2-moderation.ts';
import { profiles } from './2-profiles.ts';
import { gettingIn } from './2-getting-in.ts';
import { leagues } from './2-leagues.ts';

export function secondRelease(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const clustered = dialect === 'sqlite' ? 'without rowid' : '';
  const player = `${key} not null references players (id)`;

  return [
    `create index open_challenges on challenges (receiver_id, sender_id)
      where state = 'open' and receiver_id is not null`,

    `alter table runs add column relaxed integer not null default 0`,

    // Each entry keeps its version and its tag, and so every cursor stays good.
    `alter table changes rename to first_changes`,
    `create table changes (
      player_id ${player},
      version integer not null,
      tag text not null,
      objects text not null,
      bytes integer not null,
      primary key (player_id, version)
    ) ${clustered}`,
    `insert into changes
      select player_id, version, tag, '{' || rtrim(
        coalesce('"runs":"' || run_id || '",', '') ||
        coalesce('"challenges":"' || challenge_id || '",', '') ||
        coalesce('"notifications":"' || notification_id || '",', ''),
        ','
      ) || '}', run_bytes
      from first_changes`,
    `drop table first_changes`,

    `alter table notifications rename to first_notifications`,
    `create table notifications (
      player_id ${player},
      id ${key} not null,
      kind text not null,
      subject_id ${key},
      created_at bigint not null,
      read_at bigint,
      particulars text,
      primary key (player_id, id)
    ) ${clustered}`,
    `insert into notifications
      select player_id, id, kind, challenge_id, created_at, read_at, null from first_notifications`,
    `drop table first_notifications`,

    `create table allowances (
      player_id ${player} primary key,
      day integer not null,
      bytes bigint not null
    ) ${clustered}`,

    `create table errands (
      kind ${key} not null,
      player_id ${player},
      subject_id ${key} not null,
      primary key (kind, player_id, subject_id)
    ) ${clustered}`,

    `alter table players add column password_request text`,
    `alter table push_subscriptions add column language text`,

    ...duels(dialect),
    ...leagues(dialect),
    ...moderation(dialect),
    ...profiles(dialect),
    ...gettingIn(dialect),
  ];
}
