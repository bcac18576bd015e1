// A league on an in-process server, whose members call it as any program would.
import { expect } from 'vitest';
import { findDamage } from '../../server/backups/audit.ts';
import type { Services } from '../../server/core/services.ts';
import type { Dialect } from '../../server/database/database.ts';
import { tendLeagues } from '../../server/leagues/timer.ts';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import { addDays } from '../../shared/leagues/days.ts';
import { checkRun } from '../../shared/maze-game/verify.ts';
import type { League, Round } from '../../shared/protocol/leagues.ts';
import { type ApiPlayer, mutation, outcomes, recording } from './api-player.ts';
import type { TestAppSettings } from './app.ts';
import { randomId } from './runs.ts';
import { createWorld, type World } from './world.ts';

/** The date of a world's first day, which is a league's day 0. */
export const FIRST_DATE = '2030-01-01';

/** Believes any score, so that a test can name the ones that it needs. */
export const trustingReplay: Services['replay'] = async (run) => checkRun(run);

export const founding = (fields: object = {}) => ({
  ...mutation('league.create'),
  leagueId: randomId(),
  name: 'Lunch club',
  timeZone: 'UTC',
  seasonDays: 7,
  ...fields,
});

export const attemptAt = ({ attemptId, rules, maze }: Round, score: number) => ({
  id: attemptId,
  rules,
  maze,
  ticks: 100,
  inputs: '0L',
  score,
});

export type Member = ReturnType<typeof memberOf>;

/** A player, with what they do in one league. Days count from the league's first. */
export function memberOf(player: ApiPlayer, leagueId: string) {
  const heldRounds = () =>
    [...player.mirror.rounds.values()]
      .filter((round) => round.leagueId === leagueId)
      .sort((a, b) => a.date.localeCompare(b.date));
  const held = (day: number) => heldRounds().find(({ date }) => date === addDays(FIRST_DATE, day))!;
  const league = async (): Promise<League> => (await player.sync(), player.mirror.leagues.get(leagueId)!);
  const round = async (day: number) => (await player.sync(), held(day));
  return {
    ...player,
    held,
    league,
    round,
    rounds: async () => (await player.sync(), heldRounds()),
    join: (code: string) => player.call('POST', `/league-invites/${encodeURIComponent(code)}/join`),
    /** Sends one of the league's mutations, and returns its outcome. */
    do: (action: string, fields: object = {}) => player.act(`league.${action}`, { leagueId, ...fields }),
    play: async (day: number, score: number) =>
      (await player.sync(recording(attemptAt(held(day) ?? (await round(day)), score)))).results[0],
    /** As lines such as "1 Ann 3": rank, name and points. */
    table: async () =>
      (await league()).table.map(({ rank, username, points }) => `${rank} ${username} ${points}`),
    /** As lines such as "Ann 500 3": name, score and points. */
    results: async (day: number) =>
      (await round(day)).results.map(({ username, score, points }) => `${username} ${score} ${points}`),
  };
}

/** The first of the players founds it, and the others join in turn. */
export async function foundLeague(players: ApiPlayer[], fields: object = {}) {
  const create = founding(fields);
  const members = players.map((player) => memberOf(player, create.leagueId));
  expect(outcomes(await players[0].sync(create))).toEqual(['applied']);
  const { code } = await members[0].league();
  for (const member of members.slice(1)) expect((await member.join(code)).status).toBe(200);
  return { leagueId: create.leagueId, code, members };
}

export async function registerAll(world: Pick<World, 'register'>, ...names: string[]) {
  const players = [];
  for (const name of names) players.push(await world.register(name));
  return players;
}

/** Ann owns it, and Bob and Cat have joined. Dan has only registered. */
export async function createLeagueWorld(
  dialect: Dialect,
  fields: object = {},
  settings: TestAppSettings = {},
) {
  const world = await createWorld(dialect, { replay: trustingReplay, ...settings });
  const [outsider, ...players] = await registerAll(world, 'Dan', 'Ann', 'Bob', 'Cat');
  const { leagueId, code, members } = await foundLeague(players, fields);
  const [ann, bob, cat] = members;
  const tend = () => tendLeagues(world.services);
  return {
    world,
    leagueId,
    code,
    ann,
    bob,
    cat,
    dan: memberOf(outsider, leagueId),
    tend,
    passDays: (days: number) => (world.wait(days * DAY_MS), tend()),
    expectSound: async () => expect(await findDamage(world.services.database)).toEqual([]),
  };
}
