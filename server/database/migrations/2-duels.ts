import type { Dialect } from '../database.ts';

/** The second release's attempts, seals, duels and ratings. */
export function duels(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const clustered = dialect === 'sqlite' ? 'without rowid' : '';
  const player = `${key} not null references players (id)`;

  return [
    `create table attempts (
      id ${key} primary key,
      contest text not null,
      contest_id ${key} not null
    ) ${clustered}`,
    `insert into attempts select attempt_id, 'challenge', id from challenges where attempt_id is not null`,

    `alter table runs add column sealed integer not null default 0`,
    `create index rush_runs on runs (player_id, score desc) where rules = 'rush/1'`,

    `create table duels (
      id ${key} not null primary key,
      sender_id ${player},
      receiver_id ${key} references players (id),
      rules text not null,
      maze text not null,
      relaxed integer not null,
      unrated_reason text,
      state text not null,
      code ${key},
      sender_attempt_id ${key} not null,
      receiver_attempt_id ${key},
      sender_score bigint,
      receiver_score bigint,
      outcome text,
      settled_by text,
      cancel_reason text,
      created_at bigint not null,
      deadline bigint not null,
      wake_at bigint,
      closed_at bigint
    )`,
    `create unique index duels_by_code on duels (code) where code is not null`,
    `create index duels_by_wake on duels (wake_at) where wake_at is not null`,
    `create index duels_by_pair on duels (sender_id, receiver_id, created_at)`,
    `create index open_duels on duels (receiver_id, sender_id) where state = 'open'`,

    `create table rating_entries (
      player_id ${player},
      number integer not null,
      duel_id ${key} not null references duels (id),
      kind text not null,
      rating double precision not null,
      deviation double precision not null,
      volatility double precision not null,
      change integer not null,
      created_at bigint not null,
      primary key (player_id, number),
      unique (duel_id, player_id, kind)
    ) ${clustered}`,

    `alter table players add column rating integer not null default 1500`,
    `alter table players add column provisional integer not null default 1`,
    `alter table players add column rated_duels integer not null default 0`,
    `create index players_by_rating on players (rating desc, username_key)
      where status = 'active' and rated_duels >= 3`,
    `create index players_with_stakes on players (points desc, username_key)
      where status = 'active' and (points <> 0 or challenges_won > 0)`,
  ];
}
