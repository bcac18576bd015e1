import type { Dialect } from '../database.ts';

/** How long a login of the first release lasted from its last use: 366 days. */
const FIRST_LOGIN_LIFETIME_MS = 31_622_400_000;

/** The second release's tables for the codes that let a player in, and for telling their devices apart. */
export function gettingIn(dialect: Dialect): string[] {
  const key = dialect === 'postgres' ? 'text collate "C"' : 'text';
  const clustered = dialect === 'sqlite' ? 'without rowid' : '';
  const player = `${key} not null references players (id)`;

  return [
    `alter table logins add column browser text`,
    `alter table logins add column system text`,
    `alter table logins add column created_at bigint`,
    `alter table logins add column used_at bigint not null default 0`,
    `update logins set used_at = expires_at - ${FIRST_LOGIN_LIFETIME_MS}`,

    `create table recovery_codes (
      player_id ${player} primary key,
      seed text not null,
      hash text not null,
      spent_hash text,
      is_kept integer not null,
      created_at bigint not null
    ) ${clustered}`,

    `create table brief_codes (
      player_id ${player},
      kind ${key} not null,
      hash text not null,
      login_id ${key} references logins (id) on delete cascade,
      expires_at bigint not null,
      primary key (player_id, kind)
    ) ${clustered}`,
    `create index brief_codes_by_login on brief_codes (login_id)`,

    `create table host_invitations (
      code ${key} primary key,
      note text,
      max_uses integer not null,
      created_at bigint not null,
      expires_at bigint not null
    ) ${clustered}`,

    `create table admissions (code ${key} primary key, accounts integer not null) ${clustered}`,
  ];
}
