import type { Dialect } from '../database.ts';

/** The second release's tables for leagues. */
export function leagues(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const clustered = dialect === 'sqlite' ? 'without rowid' : '';
  const player = `${key} not null references players (id)`;
  const league = `league_id ${key} not null references leagues (id)`;

  return [
    `alter table players add column trophies integer not null default 0`,

    `create table leagues (
      id ${key} primary key,
      tag bigint not null,
      due_at bigint,
      wake_at bigint,
      version integer not null,
      name text not null,
      owner_id ${player},
      code ${key} unique,
      secret text not null,
      time_zone text not null,
      first_date ${key} not null,
      season_days integer not null,
      relaxed integer not null,
      today ${key} not null,
      active_on ${key} not null,
      pushed_on ${key} not null
    ) ${clustered}`,
    `create index waking_leagues on leagues (wake_at) where wake_at is not null`,

    `create table league_versions (
      ${league},
      tag bigint not null,
      version integer not null,
      date ${key} not null,
      primary key (league_id, tag)
    ) ${clustered}`,

    `create table league_members (
      ${league},
      player_id ${player},
      state ${key} not null,
      since ${key} not null,
      seat integer not null,
      muted integer not null,
      barred_code text,
      primary key (league_id, player_id)
    ) ${clustered}`,
    `create index leagues_of_player on league_members (player_id, state, league_id)`,

    `create table rounds (
      ${league},
      date ${key} not null,
      opens_at bigint not null,
      ends_at bigint not null,
      deadline bigint not null,
      field integer,
      version integer not null,
      primary key (league_id, date)
    ) ${clustered}`,
    `create index open_rounds on rounds (league_id, date) where field is null`,

    `create table round_results (
      ${league},
      date ${key} not null,
      player_id ${player},
      run_id ${key} not null,
      score integer not null,
      relaxed integer not null,
      points integer,
      primary key (league_id, date, player_id)
    ) ${clustered}`,

    `create table reactions (
      ${league},
      date ${key} not null,
      from_id ${player},
      to_id ${player},
      reaction text not null,
      primary key (league_id, date, from_id, to_id)
    ) ${clustered}`,

    `create table seasons (
      ${league},
      number integer not null,
      champion_id ${key} references players (id),
      improved_id ${key} references players (id),
      lines text not null,
      primary key (league_id, number)
    )`,
  ];
}
