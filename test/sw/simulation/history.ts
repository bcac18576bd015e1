import type { Dialect } from '../../../server/database/database.ts';
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { adoptStrayRuns } from '../../../sw/store/accounts.ts';
import { ApiError } from '../../../sw/store/api.ts';
import { createSync } from '../../../sw/store/sync.ts';
import { begin, WEIGHTED_ACTIONS } from './actions.ts';
import { checkDuelClaims, checkDuelsShown, checkRatings } from './duel-promises.ts';
import { checkRounds, checkSeals } from './league-promises.ts';
import { deliver } from './network.ts';
import { signIn } from './players.ts';
import { checkMirror, checkServer } from './promises.ts';
import { checkClaims, checkShown } from './shown.ts';
import { connectedStore, createWorld, type Device, PLAYERS, useClockOf, type World } from './world.ts';

const ACTIONS_PER_HISTORY = 50;

/** Lives one history and checks its outcome. It throws the broken promise, with the seed and what happened. */
export async function runHistory(seed: number, dialect: Dialect = 'sqlite') {
  const world = await createWorld(seed, dialect);
  const { dice, devices, host } = world;
  const story: string[] = [];
  try {
    // A backup this early loses the accounts too.
    if (dice.oneIn(8)) await host.backUp();
    for (const [index, device] of devices.entries()) await signIn(world, device, PLAYERS[index]);
    for (const { tabs } of devices) await Promise.resolve(begin(world, tabs[0])).catch(tolerateRefusal);
    while (story.length < ACTIONS_PER_HISTORY) {
      const { name, act } = dice.pick(WEIGHTED_ACTIONS)!;
      const tab = dice.pick(dice.pick(devices)!.tabs)!;
      story.push(`${tab.device.name}: ${name}`);
      useClockOf(world, tab.device);
      await Promise.resolve(act(world, tab)).catch(tolerateRefusal);
      await checkClaims(world, tab.store);
      await checkDuelClaims(world, tab.store);
      await checkSeals(world, tab.store);
    }
    await mend(world);
    return {
      story,
      ...(await checkServer(world)),
      duels: await checkRatings(world),
      results: await checkRounds(world),
      lastDraw: dice.hex(32),
    };
  } catch (cause) {
    throw new Error(
      `History ${seed} (${world.contests.join(' and ')}): ${(cause as Error).message}\n${story.join('\n')}`,
      { cause },
    );
  } finally {
    await host.stop();
  }
}

/** The player is told that the disk or the server refused, so nothing was promised. */
function tolerateRefusal(error: unknown) {
  if (!(error instanceof ApiError || error instanceof DOMException)) throw error;
}

/** The network recovers, and every player signs in wherever they have played: first to send, then to look. */
async function mend(world: World) {
  while (world.packets.length > 0) await deliver(world, world.packets[0]);
  // Long enough for what was set aside as too large to be tried again.
  world.now += DAY_MS;
  await world.host.fireDeadlines();

  await visitEveryAccount(world, async () => {});
  await visitEveryAccount(world, async (device) => {
    await checkMirror(connectedStore(world, device));
    await checkShown(world, device);
    if (world.contests.includes('duel')) await checkDuelsShown(world, device.tabs[0].store);
  });
}

async function visitEveryAccount(world: World, afterSync: (device: Device) => Promise<void>) {
  for (const device of world.devices) {
    useClockOf(world, device);
    const store = connectedStore(world, device);
    for (const username of device.players) {
      await adoptStrayRuns(store, await signIn(world, device, username));
      await createSync(store)();
      await afterSync(device);
    }
  }
}
