// All that can happen in a history, each with its weight.
import { DAY_MS } from '../../../shared/challenges/deadlines.ts';
import { leaveAccount } from '../../../sw/store/login.ts';
import { withFailingDisk } from './disk.ts';
import { answerDuel, duelTwice, openDuel } from './duellists.ts';
import { answerRound, playRoundTwice, runLeague } from './members.ts';
import { answer, deliver, finishSync, lose, packetOf, repeat, startSync } from './network.ts';
import {
  adopt,
  answerChallenge,
  answerTwice,
  blockOrUnblock,
  challenge,
  dismissRefusals,
  play,
  readNotifications,
  signIn,
} from './players.ts';
import { openTab, type Packet, PLAYERS, type Tab, type World } from './world.ts';

type Action = (world: World, tab: Tab) => unknown;

/** Any packet may be next, so requests and replies are reordered. */
const onAnyPacket =
  (act: (world: World, packet: Packet) => unknown): Action =>
  async (world, tab) => {
    await startSync(world, tab);
    const packet = world.dice.pick(world.packets);
    if (packet) await act(world, packet);
  };

const inTurn =
  (...acts: Action[]): Action =>
  async (world, tab) => {
    for (const act of acts) await act(world, tab);
  };

/** One kind of contest, as a player begins it, answers it, and answers it on two devices. */
const CONTESTS = {
  challenge: { begin: challenge, answer: answerChallenge, answerTwice },
  duel: { begin: openDuel, answer: answerDuel, answerTwice: duelTwice },
  league: { begin: runLeague, answer: answerRound, answerTwice: playRoundTwice },
};

const inContest =
  (step: keyof typeof CONTESTS.duel): Action =>
  (world, tab) =>
    CONTESTS[world.dice.pick(world.contests)!][step](world, tab);

export const begin = inContest('begin');
const respond = inContest('answer');

const ACTIONS: Record<string, [weight: number, Action]> = {
  play: [2, play],
  'begin a contest': [4, begin],
  'begin a contest and sync': [8, inTurn(begin, finishSync)],
  'answer a contest': [4, respond],
  'sync and answer a contest': [12, inTurn(finishSync, respond)],
  'answer a contest on two devices': [2, inTurn(finishSync, inContest('answerTwice'))],
  'dismiss refusals': [1, dismissRefusals],
  'read notifications': [1, readNotifications],
  'block or unblock': [1, blockOrUnblock],
  'sign out': [1, (_, { store }) => leaveAccount(store)],
  'sign in': [3, (world, { device }) => signIn(world, device, world.dice.pick(PLAYERS)!)],
  'adopt stray runs': [1, adopt],

  'sync to the end': [4, finishSync],
  "sync in the first release's worker": [3, (world, { device }) => finishSync(world, device.firstWorker)],
  'deliver a packet': [14, onAnyPacket(deliver)],
  'deliver all requests at once': [2, deliverTogether],
  'lose a packet': [2, onAnyPacket(lose)],
  'lose a reply': [3, onAnyPacket(loseReply)],
  'repeat a request': [2, onAnyPacket(repeat)],
  'time out': [2, onAnyPacket(timeOut)],
  'answer for the server': [2, onAnyPacket(intercept)],

  'fail a write on a device': [3, failDeviceWrite],
  'crash a tab': [2, crashTab],
  'fail a write on the server': [3, failServerWrite],
  'crash the server': [1, crashServer],
  'let days pass': [1, passDays],
  'back up': [2, ({ host }) => host.backUp()],
  'roll back by copying the file': [1, rollBack],
  restore: [1, restore],
};

export const WEIGHTED_ACTIONS = Object.entries(ACTIONS).flatMap(([name, [weight, act]]) =>
  Array.from({ length: weight }, () => ({ name, act })),
);

function deliverTogether(world: World) {
  return Promise.all(world.packets.filter(({ reply }) => !reply).map((packet) => deliver(world, packet)));
}

async function loseReply(world: World, packet: Packet) {
  if (!packet.reply) await deliver(world, packet);
  await lose(world, packet);
}

/** The device gives up, and the request may still arrive. */
function timeOut(world: World, packet: Packet) {
  repeat(world, packet);
  return lose(world, packet);
}

function intercept(world: World, packet: Packet) {
  const status = world.dice.pick([200, 302, 413, 429, 502]);
  return answer(world, packet, new Response('<h1>Not the server</h1>', { status }));
}

function failDeviceWrite(world: World, tab: Tab) {
  const { dice } = world;
  const work = dice.pick([begin, respond, adopt, finishSync])!;
  return withFailingDisk(dice.below(6), 1 + dice.below(3), async () => work(world, tab));
}

/** It dies in the middle of a write, and its request, if it has one, goes on without it. */
async function crashTab(world: World, tab: Tab) {
  const { dice } = world;
  try {
    await withFailingDisk(dice.below(6), Infinity, async () => dice.pick([begin, finishSync])!(world, tab));
  } finally {
    const packet = packetOf(world, tab);
    if (packet) await withFailingDisk(0, Infinity, () => timeOut(world, packet));
    tab.device.tabs[tab.device.tabs.indexOf(tab)] = openTab(world, tab.device);
  }
}

async function failServerWrite(world: World, tab: Tab) {
  await world.dice.pick([begin, respond])!(world, tab);
  world.host.failNextWrite(world.dice.pick(['before its commit', 'after its commit'] as const));
  await finishSync(world, tab);
  world.host.failNextWrite(undefined);
}

/** What it has committed stays, and the replies that it owes are never sent. */
async function crashServer(world: World) {
  await deliverTogether(world);
  for (const packet of world.packets) await lose(world, packet);
  await world.host.restart();
}

function passDays(world: World) {
  world.now += world.dice.below(35) * DAY_MS;
  return world.host.fireDeadlines();
}

/** Replies from before the rollback may still be on their way. */
async function rollBack(world: World) {
  if (!world.host.hasBackup()) return;
  await world.host.rollBack();
  world.savedMutationIds = [];
  world.hasLostData = true;
}

async function restore(world: World) {
  await rollBack(world);
  await world.host.renewDeadlines();
}
