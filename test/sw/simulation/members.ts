// What a player does in leagues, choosing from what the device's screens show.
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { REACTIONS } from '../../../shared/leagues/limits.ts';
import { request } from '../../../sw/store/api.ts';
import { read, type Store } from '../../../sw/store/database.ts';
import { listLeagues } from '../../../sw/store/leagues.ts';
import { getLogin, ownerOf } from '../../../sw/store/login.ts';
import { findRound } from '../../../sw/store/rounds.ts';
import { ownedBy } from '../../../sw/store/schema.ts';
import { finishSync } from './network.ts';
import { play, save, signIn } from './players.ts';
import { connectedStore, PLAYERS, type Tab, useClockOf, type World } from './world.ts';

const ZONES = ['UTC', 'Pacific/Kiritimati', 'America/Sao_Paulo'];

export async function heldBy<Name extends 'leagues' | 'rounds'>(store: Store, name: Name) {
  const all = ownedBy(ownerOf(await getLogin(store)));
  return (await read(store, (tx) => tx.objectStore(name).getAll(all))).map(({ value }) => value);
}

/** All that goes on in a league between its rounds, the turn of its days included. */
export async function runLeague(world: World, tab: Tab) {
  const { dice } = world;
  if ((await listLeagues(tab.store)).length > 0 && !dice.oneIn(12)) {
    return dice.pick([manageLeague, shareLink, passDays])!(world, tab);
  }
  await foundLeague(world, tab);
  await finishSync(world, tab);
  await shareLink(world, tab);
}

export const answerRound = (world: World, tab: Tab) => (world.dice.oneIn(4) ? react : playRound)(world, tab);

/** The timer may not get there before a member does. */
async function passDays(world: World) {
  world.now += (1 + world.dice.below(3)) * DAY_MS;
  if (world.dice.oneIn(2)) await world.host.fireDeadlines();
}

function foundLeague(world: World, tab: Tab) {
  const { dice } = world;
  const fields = { leagueId: dice.hex(32), name: 'Club', timeZone: dice.pick(ZONES), seasonDays: 7 };
  return save(world, tab, { type: 'league.create', ...fields });
}

/** The link is posted in a chat, and opened on every device. It may have been renewed or closed meanwhile. */
async function shareLink(world: World, { store }: Tab) {
  const code = world.dice.pick(await listLeagues(store))?.code;
  if (!code) return;
  for (const device of world.devices) {
    await request(connectedStore(world, device), 'POST /league-invites/:code/join', { code });
  }
}

/** One of the latest rounds, whatever its day: the devices' clocks are far out. */
async function pickRound({ dice }: World, { store }: Tab, isWanted: (round) => boolean) {
  const held = (await heldBy(store, 'rounds')).toSorted((a, b) => a.date.localeCompare(b.date));
  const chosen = dice.pick(held.filter(isWanted).slice(-4));
  return chosen && findRound(store, chosen.id);
}

async function playRound(world: World, tab: Tab) {
  const round = await pickRound(world, tab, ({ closed }) => !closed);
  if (round && !round.isFree)
    await play(world, tab, { id: round.attemptId, rules: round.rules, maze: round.maze });
  return round;
}

export async function playRoundTwice(world: World, tab: Tab) {
  const [{ account }, round] = [await getLogin(tab.store), await playRound(world, tab)];
  if (!account || !round) return;
  const [other] = world.dice.pick(world.devices.filter((device) => device !== tab.device))!.tabs;
  useClockOf(world, other.device);
  await signIn(world, other.device, account.username);
  await finishSync(world, other);
  const seen = await findRound(other.store, round.id);
  if (seen && !seen.isFree)
    await play(world, other, { id: round.attemptId, rules: round.rules, maze: round.maze });
}

async function react(world: World, tab: Tab) {
  const { dice } = world;
  const round = await pickRound(world, tab, ({ results }) => results.length > 0);
  if (!round) return;
  const { id: roundId, leagueId, results } = round;
  const [{ username }, reaction] = [dice.pick(results)!, dice.pick([...REACTIONS, null])];
  await save(world, tab, { type: 'league.react', leagueId, roundId, username, reaction });
}

async function manageLeague(world: World, tab: Tab) {
  const { dice } = world;
  const league = dice.pick(await listLeagues(tab.store));
  if (!league) return;
  const username = dice.pick(PLAYERS);
  const change = dice.pick([
    { type: 'league.leave' },
    { type: 'league.mute', muted: !league.muted },
    { type: 'league.rename', name: dice.hex(4) },
    { type: 'league.renew' },
    { type: 'league.remove', username },
    { type: 'league.transfer', username },
    { type: dice.oneIn(2) ? 'league.close' : 'league.leave' },
  ]);
  await save(world, tab, { ...change, leagueId: league.id });
}
