import type { Dialect } from '../database.ts';

/** The second release's tables for what a host does to players, and for what players tell the host. */
export function moderation(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const clustered = dialect === 'sqlite' ? 'without rowid' : '';
  const player = `${key} not null references players (id)`;

  return [
    `alter table players add column is_admin integer not null default 0`,
    `alter table players add column retell_from integer not null default 0`,
    // Those whom the first release disabled are still named on others' devices, with live challenges.
    `update players set retell_from = (select max(version) from changes where player_id = players.id)
      where status = 'disabled'`,
    `insert into errands (kind, player_id, subject_id) select 'retell', id, id from players where status = 'disabled'`,

    // A challenge has room for one entry in each direction: its result, and the voiding of it.
    `alter table ledger rename to first_ledger`,
    `create table ledger (
      challenge_id ${key} not null references challenges (id),
      winner_id ${player},
      loser_id ${player},
      stake bigint not null,
      created_at bigint not null,
      primary key (challenge_id, winner_id)
    ) ${clustered}`,
    `insert into ledger select challenge_id, winner_id, loser_id, stake, created_at from first_ledger`,
    `drop table first_ledger`,

    `create table former_names (username_key ${key} primary key, player_id ${player}) ${clustered}`,
    `create table removed_runs (id ${key} primary key) ${clustered}`,

    `create table reports (
      kind ${key} not null,
      subject_id ${key} not null,
      reporter_id ${player},
      reason text not null,
      created_at bigint not null,
      primary key (kind, subject_id, reporter_id)
    ) ${clustered}`,
    `create index reports_by_reporter on reports (reporter_id)`,

    `create table host_log (
      number integer primary key,
      created_at bigint not null,
      admin_id ${key} references players (id),
      shell_user text,
      action text not null,
      player_id ${key} references players (id),
      detail text
    )`,
    `create index host_log_by_player on host_log (player_id)`,
  ];
}
