// What a player does about duels, choosing from what the device's screens show.
import { request } from '../../../sw/store/api.ts';
import type { DuelView } from '../../../sw/store/duel-result.ts';
import { findDuel, listDuelsToAnswer, liveDuels } from '../../../sw/store/duels.ts';
import { getLogin } from '../../../sw/store/login.ts';
import { readMirror } from '../../../sw/store/mirror-reading.ts';
import { finishSync } from './network.ts';
import { play, save, signIn } from './players.ts';
import { connectedStore, PLAYERS, type Tab, useClockOf, type World } from './world.ts';

const playAttempt = (world: World, tab: Tab, { attemptId: id, rules, maze }: DuelView) =>
  play(world, tab, { id, rules, maze });

async function friendsOf({ store }: Tab) {
  const { account } = await getLogin(store);
  return PLAYERS.filter((name) => name !== account?.username);
}

/** With a friend, with nobody or by link. It is mostly played at once. */
export async function openDuel(world: World, tab: Tab) {
  const { dice } = world;
  const [duelId, attemptId] = [dice.hex(32), dice.hex(32)];
  const to = dice.pick(dice.oneIn(3) ? ['Nobody', null] : await friendsOf(tab));
  await save(world, tab, { type: 'duel.open', duelId, attemptId, to });
  const duel = await findDuel(tab.store, duelId);
  if (duel && !dice.oneIn(5)) await playAttempt(world, tab, duel);
}

export async function answerDuel(world: World, tab: Tab) {
  const { dice } = world;
  const links = (await readMirror(tab.store, [], liveDuels)).filter(
    ({ state, to, code }) => state === 'open' && !to && code,
  );
  const duel = dice.pick([...(await listDuelsToAnswer(tab.store)), ...links]);
  if (!duel) return;
  const { id: duelId, attemptId, code, result } = duel;
  if (duel.refusal) {
    world.renamedDuelIds.add(duelId);
    return save(world, tab, { type: 'duel.open', duelId, attemptId, to: dice.pick(await friendsOf(tab)) });
  }
  if (result.kind === 'to-play') return playAttempt(world, tab, duel);
  if (links.includes(duel)) {
    if (dice.oneIn(3)) return save(world, tab, { type: 'duel.cancel', duelId });
    return request(connectedStore(world, dice.pick(world.devices)!), 'POST /duel-invites/:code/claim', {
      code: code!,
    });
  }
  if (result.kind !== 'open') return;
  if (dice.oneIn(6)) return save(world, tab, { type: 'duel.decline', duelId });
  await save(world, tab, { type: 'duel.accept', duelId });
  // Online, the opener's score arrives before the game is over.
  if (dice.oneIn(2)) await finishSync(world, tab);
  if (!dice.oneIn(4)) await playAttempt(world, tab, duel);
}

/** The same player plays one attempt on two devices. */
export async function duelTwice(world: World, tab: Tab) {
  const { account } = await getLogin(tab.store);
  const duel = (await listDuelsToAnswer(tab.store)).find(({ result }) => result.kind === 'open');
  if (!account || !duel) return;
  const [other] = world.dice.pick(world.devices.filter((device) => device !== tab.device))!.tabs;
  await signIn(world, other.device, account.username);
  await finishSync(world, other);
  for (const each of [tab, other]) {
    useClockOf(world, each.device);
    if ((await findDuel(each.store, duel.id))?.result.kind !== 'open') continue;
    await save(world, each, { type: 'duel.accept', duelId: duel.id });
    await playAttempt(world, each, duel);
  }
}
