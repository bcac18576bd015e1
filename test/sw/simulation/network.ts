import { type Packet, type Tab, takeCookie, useClockOf, type World } from './world.ts';

/** Sets a tab's sync going, and waits until it can go no further. */
function drive(world: World, tab: Tab, nudge: () => unknown) {
  useClockOf(world, tab.device);
  return new Promise<void>((resolve) => {
    tab.onRest = resolve;
    nudge();
  });
}

export async function startSync(world: World, tab: Tab) {
  if (tab.isSyncing) return;
  tab.isSyncing = true;
  await drive(world, tab, async () => {
    await tab.sync();
    tab.isSyncing = false;
    tab.onRest();
  });
}

export const packetOf = ({ packets }: World, tab: Tab) => packets.find(({ waiter }) => waiter?.tab === tab);

/** Takes a request to the server, or a reply to its tab. */
export async function deliver(world: World, packet: Packet) {
  if (packet.reply) return answer(world, packet, packet.reply);
  packet.reply = await world.host.fetch(packet.path, packet.init);
  if (!packet.waiter) remove(world, packet);
}

/** Hands the tab a reply, which need not be the server's. */
export async function answer(world: World, packet: Packet, reply: Response) {
  remove(world, packet);
  const { waiter } = packet;
  if (waiter) await drive(world, waiter.tab, () => waiter.resolve(takeCookie(waiter.tab.device, reply)));
}

export async function lose(world: World, packet: Packet) {
  remove(world, packet);
  const { waiter } = packet;
  if (waiter) await drive(world, waiter.tab, () => waiter.reject(new TypeError('Failed to fetch')));
}

/** Puts a copy of the request on the network, to arrive at any later time. */
export function repeat({ packets }: World, { path, init }: Packet) {
  packets.push({ path, init });
}

export async function finishSync(world: World, tab: Tab) {
  await startSync(world, tab);
  for (let steps = 0; tab.isSyncing; steps++) {
    if (steps > 1000) throw new Error(`The sync of ${tab.device.name} never ends.`);
    await deliver(world, packetOf(world, tab)!);
  }
}

function remove(world: World, packet: Packet) {
  world.packets = world.packets.filter((other) => other !== packet);
}
