// Duels as the screens show them. Each is found by an index, so a long history costs nothing.
import { isLive } from '../../shared/challenges/states.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import { playOf } from './attempts.ts';
import type { Box } from './challenges.ts';
import type { Store } from './database.ts';
import { duelOf } from './duel-overlay.ts';
import { type DuelView, type KnownDuel, viewOf } from './duel-result.ts';
import { firstOf, layOver, type Mirror, newestFirst, readMirror } from './mirror-reading.ts';
import { ownedBy } from './schema.ts';

export const findDuel = (store: Store, id: string): Promise<DuelView | undefined> =>
  readMirror(store, undefined, (mirror) => viewDuelOf(mirror, id));

/** The player's own link, claimed or not. */
export const findDuelByCode = (store: Store, code: string): Promise<DuelView | undefined> =>
  readMirror(store, undefined, async (mirror) => (await duelsWith(mirror, 'code', code)).at(0));

/** The newest first. */
export function listDuels(store: Store, box: Box, limit: number): Promise<DuelView[]> {
  return readMirror(store, [], async (mirror) => {
    const me = mirror.profile.username;
    const bySide = mirror.tx.objectStore('duels').index(box === 'sent' ? 'from' : 'to');
    const stored = await firstOf(bySide.iterate(ownedBy(mirror.owner, me), 'prev'), limit);
    const isInBox = ({ from }: Duel): boolean => (from === me) === (box === 'sent');
    return viewAll(mirror, layOver(mirror.duels, stored, isInBox).toSorted(newestFirst).slice(0, limit));
  });
}

/** Those that wait for the player: to be played, sent or put right, and then to be answered. The newest first. */
export function listDuelsToAnswer(store: Store): Promise<DuelView[]> {
  return readMirror(store, [], async (mirror) => {
    const live = await liveDuels(mirror);
    return ['to-play', 'unsent', 'refused', 'open'].flatMap((kind) =>
      live.filter(({ result }) => result.kind === kind),
    );
  });
}

/** The server limits how many there can be. */
export async function liveDuels(mirror: Mirror): Promise<DuelView[]> {
  const inState = mirror.tx.objectStore('duels').index('state');
  const records = await Promise.all(
    ['open', 'accepted'].map((state) => inState.getAll(ownedBy(mirror.owner, state))),
  );
  const stored = records.flat().map(({ value }) => value);
  return viewAll(mirror, layOver(mirror.duels, stored, ({ state }) => isLive(state)).toSorted(newestFirst));
}

export async function duelsWith(
  mirror: Mirror,
  field: 'code' | 'maze' | 'attemptId',
  wanted: string,
): Promise<DuelView[]> {
  const records = await mirror.tx.objectStore('duels').index(field).getAll([mirror.owner, wanted]);
  const stored = records.map(({ value }) => value);
  return viewAll(
    mirror,
    layOver(mirror.duels, stored, (duel) => duel[field] === wanted),
  );
}

export async function viewDuelOf(mirror: Mirror, id: string): Promise<DuelView | undefined> {
  const duel = await duelOf(mirror, id);
  return duel && viewDuel(mirror, duel);
}

const viewAll = (mirror: Mirror, duels: KnownDuel[]): Promise<DuelView[]> =>
  Promise.all(duels.map((duel) => viewDuel(mirror, duel)));

async function viewDuel(mirror: Mirror, duel: KnownDuel): Promise<DuelView> {
  const me = mirror.profile.username;
  const isBegun = duel.state === 'accepted' || (duel.state === 'open' && duel.from === me);
  const play = await playOf(
    mirror,
    duel.attemptId,
    isBegun && !mirror.summary.acceptedHere.includes(duel.id),
  );
  return viewOf({ ...duel, ...play }, me, Date.now());
}
