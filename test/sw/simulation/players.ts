// What a player does on a device, choosing from what its screens show.
import { DIRECTIONS } from '../../../shared/maze-game/direction.ts';
import { MAIN_MAZE } from '../../../shared/maze-game/mazes/names.ts';
import { record, startRecording, toRun } from '../../../shared/maze-game/recording.ts';
import { CLASSIC, type RunStart } from '../../../shared/maze-game/run.ts';
import type { Mutation } from '../../../shared/protocol/mutations.ts';
import { adoptStrayRuns } from '../../../sw/store/accounts.ts';
import { request } from '../../../sw/store/api.ts';
import { findChallenge } from '../../../sw/store/challenges.ts';
import { listUnreadIds } from '../../../sw/store/notifications.ts';
import { dismissMutation, saveMutation } from '../../../sw/store/outbox.ts';
import { listRuns } from '../../../sw/store/runs.ts';
import { enterAccount, getLogin, ownerOf } from '../../../sw/store/login.ts';
import { readView } from '../../../sw/store/view.ts';
import { allChallenges } from '../../support/device.ts';
import { finishSync } from './network.ts';
import { connectedStore, type Device, PLAYERS, type Tab, useClockOf, type World } from './world.ts';

/** Registers the name if the server does not know it, or no longer does. */
export async function signIn(world: World, device: Device, username: string) {
  const store = connectedStore(world, device);
  const logIn = (path: string) =>
    request(store, `POST ${path}`, { body: { username, password: 'correct horse' } });
  const { user } = await logIn('/auth/login').catch(() => logIn('/auth/register'));
  await enterAccount(store, user);
  device.players.add(username);
  return user;
}

export async function adopt(_: World, { store }: Tab) {
  const { account } = await getLogin(store);
  if (account) await adoptStrayRuns(store, account);
}

/** A few seconds of random turns, which cost far less than a pilot's. */
function stumble({ dice }: World, start: RunStart) {
  const recording = startRecording(start);
  for (let tick = 120 + dice.below(150); tick > 0; tick--)
    record(recording, tick % 16 === 0 ? dice.pick([...DIRECTIONS])! : null);
  return toRun(recording);
}

export async function play(world: World, tab: Tab, start: Partial<RunStart> = {}) {
  const { dice } = world;
  const run = stumble(world, { id: dice.hex(32), rules: CLASSIC, maze: MAIN_MAZE, ...start });
  const { account } = await getLogin(tab.store);
  const playedAt = new Date().toISOString();
  await saveMutation(tab.store, ownerOf({ account }), {
    id: dice.hex(32),
    type: 'run.record',
    run,
    playedAt,
  });
  world.savedRuns.push({ run, player: account?.username, device: tab.device });
}

export async function save(world: World, { store }: Tab, fields: object) {
  const { account } = await getLogin(store);
  if (!account) return;
  const id = world.dice.hex(32);
  await saveMutation(store, account.id, { id, ...fields } as Mutation);
  world.savedMutationIds.push(id);
}

/** A recent run, sent to a friend, to oneself, to nobody or as an invitation. */
export async function challenge(world: World, tab: Tab) {
  const { dice } = world;
  if (dice.oneIn(2)) await play(world, tab);
  const { account } = await getLogin(tab.store);
  const listed = dice.pick(await listRuns(tab.store, ownerOf({ account }), 3));
  const friends = PLAYERS.filter((name) => name !== account?.username);
  const to = dice.pick(dice.oneIn(4) ? [account?.username ?? null, 'Nobody', null] : friends);
  if (!listed) return;
  const [challengeId, { id: runId, score: stake }] = [dice.hex(32), listed.run];
  world.stakes.set(challengeId, stake);
  await save(world, tab, { type: 'challenge.send', challengeId, runId, stake, to });
}

export async function answerChallenge(world: World, tab: Tab) {
  const { dice } = world;
  const live = (await allChallenges(tab.store)).filter(({ result }) =>
    ['open', 'accepted'].includes(result.kind),
  );
  const chosen = dice.pick(live.filter(({ attemptId, to }) => attemptId ?? !to));
  if (!chosen) return;
  const { id: challengeId, attemptId, rules, maze, code } = chosen;
  if (!attemptId) {
    if (!code || dice.oneIn(3)) return save(world, tab, { type: 'challenge.cancel', challengeId });
    const claimant = connectedStore(world, dice.pick(world.devices)!);
    return request(claimant, 'POST /invites/:code/claim', { code });
  }
  if (dice.oneIn(6)) return save(world, tab, { type: 'challenge.decline', challengeId });
  await save(world, tab, { type: 'challenge.accept', challengeId });
  if (!dice.oneIn(4)) await play(world, tab, { id: attemptId, rules, maze });
}

/** The same player takes up one challenge on two devices, and stakes what each made of it. */
export async function answerTwice(world: World, tab: Tab) {
  const { account } = await getLogin(tab.store);
  const chosen = (await allChallenges(tab.store)).find(
    ({ result, attemptId }) => attemptId && result.kind === 'open',
  );
  if (!account || !chosen) return;
  const [other] = world.dice.pick(world.devices.filter((device) => device !== tab.device))!.tabs;
  await signIn(world, other.device, account.username);
  await finishSync(world, other);
  const { id: challengeId, attemptId: id, rules, maze } = chosen;
  for (const each of [tab, other]) {
    useClockOf(world, each.device);
    if (!(await findChallenge(each.store, challengeId))) continue;
    await save(world, each, { type: 'challenge.accept', challengeId });
    await play(world, each, { id, rules, maze });
    await challenge(world, each);
  }
}

/** All but a run that has yet to reach the server, which the player would be giving up. */
export async function dismissRefusals(_: World, { store }: Tab) {
  for (const { mutation, problem } of (await readView(store)).outbox) {
    if (problem && problem.code !== 'too_large') await dismissMutation(store, mutation.id);
  }
}

export async function readNotifications(world: World, tab: Tab) {
  const notificationIds = await listUnreadIds(tab.store);
  await save(world, tab, { type: 'notification.read', notificationIds });
}

export function blockOrUnblock(world: World, tab: Tab) {
  const { dice } = world;
  return save(world, tab, {
    type: dice.pick(['player.block', 'player.unblock']),
    username: dice.pick(PLAYERS),
  });
}
