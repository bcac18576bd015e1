// Challenges as the screens show them. Each is found by an index, so a long history costs nothing.
import type { Challenge } from '../../shared/protocol/objects.ts';
import { playOf } from './attempts.ts';
import { challengeOf } from './challenge-overlay.ts';
import type { Store } from './database.ts';
import { firstOf, layOver, type Mirror, newestFirst, readMirror } from './mirror-reading.ts';
import { type KnownChallenge, type Result, resultOf } from './result.ts';
import { ownedBy } from './schema.ts';

export interface ChallengeView extends KnownChallenge {
  result: Result;
}

export type Box = 'sent' | 'received';

export const findChallenge = (store: Store, id: string): Promise<ChallengeView | undefined> =>
  readMirror(store, undefined, (mirror) => viewChallengeOf(mirror, id));

/** The newest first. */
export function listChallenges(store: Store, box: Box, limit: number): Promise<ChallengeView[]> {
  return readMirror(store, [], async (mirror) => {
    const side = box === 'sent' ? 'from' : 'to';
    const me = mirror.profile.username;
    const bySide = mirror.tx.objectStore('challenges').index(side);
    const stored = await firstOf(bySide.iterate(ownedBy(mirror.owner, me), 'prev'), limit);
    const isInBox = ({ from }: Challenge): boolean => (from === me) === (box === 'sent');
    return viewAll(mirror, layOver(mirror.challenges, stored, isInBox).toSorted(newestFirst).slice(0, limit));
  });
}

/** Those that wait for the player: accepted and unplayed or unsent, then unanswered. Up to `limit` of each. */
export function listToAnswer(store: Store, limit: number): Promise<ChallengeView[]> {
  return readMirror(store, [], async (mirror) => {
    const { tx, owner, profile } = mirror;
    const inState = tx.objectStore('challenges').index('toInState');
    const stored = await Promise.all(
      ['accepted', 'open'].map((state) =>
        firstOf(inState.iterate(ownedBy(owner, profile.username, state), 'prev'), limit),
      ),
    );
    const received = layOver(mirror.challenges, stored.flat(), ({ from }) => from !== profile.username);
    const views = await viewAll(mirror, received.toSorted(newestFirst));
    return ['accepted', 'unsent', 'open'].flatMap((kind) =>
      views.filter(({ result }) => result.kind === kind),
    );
  });
}

/** Those that stake one run, whoever played it. */
export function challengesOfRun(store: Store, runId: string): Promise<ChallengeView[]> {
  return readMirror(store, [], async (mirror) => {
    const records = await mirror.tx.objectStore('challenges').index('runId').getAll([mirror.owner, runId]);
    const stored = records.map(({ value }) => value);
    return viewAll(
      mirror,
      layOver(mirror.challenges, stored, (challenge) => challenge.runId === runId),
    );
  });
}

/** The player's own invitation, claimed or not. */
export function findInvitation(store: Store, code: string): Promise<ChallengeView | undefined> {
  return readMirror(store, undefined, async (mirror) => {
    const key = await mirror.tx.objectStore('challenges').index('code').getKey([mirror.owner, code]);
    return key && viewChallengeOf(mirror, key[1]);
  });
}

/** The latest that the server has settled, the oldest first. */
export function listSettled(store: Store, limit: number): Promise<ChallengeView[]> {
  return readMirror(store, [], async (mirror) => {
    const byEnd = mirror.tx.objectStore('challenges').index('closedAt');
    const latest = await firstOf(byEnd.iterate(ownedBy(mirror.owner, 'settled'), 'prev'), limit);
    return viewAll(mirror, latest.toReversed());
  });
}

/** Those that the player has accepted and the server has not closed: the ones whose points may be foreseen. */
export async function viewAccepted(mirror: Mirror): Promise<ChallengeView[]> {
  const { tx, owner, profile } = mirror;
  const inState = tx.objectStore('challenges').index('toInState');
  const records = await inState.getAll(ownedBy(owner, profile.username, 'accepted'));
  const stored = records.map(({ value }) => value);
  return viewAll(
    mirror,
    layOver(mirror.challenges, stored, ({ state }) => state === 'accepted'),
  );
}

export async function viewChallengeOf(mirror: Mirror, id: string): Promise<ChallengeView | undefined> {
  const challenge = await challengeOf(mirror, id);
  return challenge && viewChallenge(mirror, challenge);
}

const viewAll = (mirror: Mirror, challenges: KnownChallenge[]): Promise<ChallengeView[]> =>
  Promise.all(challenges.map((challenge) => viewChallenge(mirror, challenge)));

async function viewChallenge(mirror: Mirror, challenge: KnownChallenge): Promise<ChallengeView> {
  const { id, state, attemptId } = challenge;
  const mayBeElsewhere = state === 'accepted' && !mirror.summary.acceptedHere.includes(id);
  const known = attemptId
    ? { ...challenge, ...(await playOf(mirror, attemptId, mayBeElsewhere)) }
    : challenge;
  return { ...known, result: resultOf(known, mirror.profile.username, Date.now()) };
}
