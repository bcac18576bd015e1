import type { Dialect } from '../database.ts';

export function firstRelease(dialect: Dialect): string[] {
  // Keys compare byte by byte in both databases. Small rows live in their primary key's own tree.
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const clustered = dialect === 'sqlite' ? 'without rowid' : '';
  const player = `${key} not null references players (id)`;

  return [
    `create table players (
      id ${key} primary key,
      username text not null,
      username_key ${key} not null unique,
      password_hash text,
      status text not null,
      points bigint not null,
      challenges_sent integer not null,
      challenges_won integer not null,
      created_at bigint not null
    ) ${clustered}`,
    `create index players_by_points on players (points desc, username_key) where status = 'active'`,

    `create table logins (
      id ${key} primary key,
      player_id ${player},
      expires_at bigint not null
    ) ${clustered}`,
    `create index logins_by_player on logins (player_id)`,
    `create index logins_by_expiry on logins (expires_at)`,

    `create table push_subscriptions (
      endpoint ${key} not null primary key,
      login_id ${key} not null references logins (id) on delete cascade,
      player_id ${player},
      p256dh text not null,
      auth text not null,
      created_at bigint not null
    )`,
    `create index push_subscriptions_by_login on push_subscriptions (login_id)`,
    `create index push_subscriptions_by_player on push_subscriptions (player_id)`,

    `create table runs (
      id ${key} not null primary key,
      player_id ${player},
      rules text not null,
      maze text not null,
      ticks integer not null,
      score bigint not null,
      played_at bigint not null,
      recorded_at bigint not null,
      inputs text not null
    )`,

    `create table bests (
      player_id ${player},
      board ${key} not null,
      score bigint not null,
      run_id ${key} not null,
      recorded_at bigint not null,
      primary key (player_id, board)
    ) ${clustered}`,
    `create index bests_by_score on bests (board, score desc, recorded_at)`,

    `create table challenges (
      id ${key} not null primary key,
      sender_id ${player},
      receiver_id ${key} references players (id),
      run_id ${key} not null,
      rules text not null,
      maze text not null,
      stake bigint not null,
      state text not null,
      code ${key},
      attempt_id ${key} unique,
      attempt_score bigint,
      winner text,
      cancel_reason text,
      created_at bigint not null,
      deadline bigint not null,
      wake_at bigint,
      closed_at bigint,
      unique (run_id, receiver_id)
    )`,
    `create unique index challenges_by_code on challenges (code) where code is not null`,
    `create index challenges_by_wake on challenges (wake_at) where wake_at is not null`,

    `create table ledger (
      challenge_id ${key} not null primary key references challenges (id),
      winner_id ${player},
      loser_id ${player},
      stake bigint not null,
      created_at bigint not null
    )`,

    `create table notifications (
      player_id ${player},
      id ${key} not null,
      kind text not null,
      challenge_id ${key} not null references challenges (id),
      created_at bigint not null,
      read_at bigint,
      primary key (player_id, id)
    ) ${clustered}`,

    `create table blocks (
      player_id ${player},
      blocked_id ${player},
      primary key (player_id, blocked_id)
    ) ${clustered}`,
    `create index blocks_by_blocked on blocks (blocked_id)`,

    `create table changes (
      player_id ${player},
      version integer not null,
      tag text not null,
      run_id ${key},
      challenge_id ${key},
      notification_id ${key},
      run_bytes integer not null,
      primary key (player_id, version)
    ) ${clustered}`,

    `create table receipts (
      player_id ${player},
      mutation_id ${key} not null,
      verdict text not null,
      primary key (player_id, mutation_id)
    ) ${clustered}`,

    `create table strikes (
      key ${key} primary key,
      count integer not null,
      expires_at bigint not null
    ) ${clustered}`,

    `create table settings (
      name ${key} primary key,
      value text not null
    ) ${clustered}`,
  ];
}
