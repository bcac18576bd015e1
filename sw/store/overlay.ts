// What the mirror will probably be once the server has applied the outbox. Nothing here is stored.
import { DEADLINE_MS } from '../../shared/challenges/deadlines.ts';
import { type ChallengeAction, isLive, transition } from '../../shared/challenges/states.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { usernameKey } from '../../shared/protocol/names.ts';
import type { Challenge, OwnProfile } from '../../shared/protocol/objects.ts';
import type { Reading } from './database.ts';
import { declineDuelsOf } from './duel-overlay.ts';
import type { KnownDuel } from './duel-result.ts';
import type { KnownChallenge } from './result.ts';
import { ownedBy, type Owner } from './schema.ts';

/** The mirror, within one transaction, and what the waiting mutations change in it. */
export interface Overlay {
  tx: Reading;
  owner: Owner;
  profile: OwnProfile;
  /** Those that are made or changed. */
  challenges: Map<string, KnownChallenge>;
  duels: Map<string, KnownDuel>;
  /** Of the notifications that are marked as read. */
  readIds: Set<string>;
}

export async function challengeOf(overlay: Overlay, id: string): Promise<KnownChallenge | undefined> {
  const { tx, owner, challenges } = overlay;
  return challenges.get(id) ?? (await tx.objectStore('challenges').get([owner, id]))?.value;
}

export async function send(
  overlay: Overlay,
  { challengeId: id, runId, stake, to }: MutationOf<'challenge.send'>,
  createdAt: string,
): Promise<void> {
  const { tx, owner, profile, challenges } = overlay;
  const [own, known] = await Promise.all([
    tx.objectStore('runs').get([owner, runId]),
    challengeOf(overlay, id),
  ]);
  if (!own || known || own.run.score !== (stake ?? own.run.score)) return;
  const { rules, maze, score } = own.run;
  const terms = { id, from: profile.username, to, runId, rules, maze, stake: score };
  const deadline = new Date(Date.parse(createdAt) + DEADLINE_MS).toISOString();
  challenges.set(id, { ...terms, state: 'open', createdAt, deadline, pending: true });
  profile.challengesSent++;
}

export const act =
  (action: ChallengeAction) =>
  async (overlay: Overlay, { challengeId }: { challengeId: string }, at: string): Promise<void> => {
    const challenge = await challengeOf(overlay, challengeId);
    if (challenge) move(overlay, challenge, action, at);
  };

/** An acceptance leaves the deadline as it is: that is the time by which it must reach the server. */
function move(
  { profile, challenges }: Overlay,
  challenge: Challenge,
  action: ChallengeAction,
  at: string,
): void {
  const next = transition(challenge, challenge.from === profile.username ? 'sender' : 'receiver', action);
  if (!next.ok || next.state === challenge.state) return;
  const closedAt = isLive(next.state) ? undefined : at;
  challenges.set(challenge.id, { ...challenge, closedAt, state: next.state, pending: true });
}

export function markRead({ readIds }: Overlay, { notificationIds }: MutationOf<'notification.read'>): void {
  for (const id of notificationIds) readIds.add(id);
}

export async function block(overlay: Overlay, { username }: { username: string }, at: string): Promise<void> {
  const { tx, owner, profile, challenges } = overlay;
  if (!profile.blocked.some((name) => isSameName(name, username))) profile.blocked.push(username);
  const inState = tx.objectStore('challenges').index('toInState');
  for (const { value } of await inState.getAll(ownedBy(owner, profile.username, 'open'))) {
    if (isSameName(value.from, username)) move(overlay, challenges.get(value.id) ?? value, 'decline', at);
  }
  await declineDuelsOf(overlay, username, at);
}

export function unblock({ profile }: Overlay, { username }: { username: string }): void {
  profile.blocked = profile.blocked.filter((name) => !isSameName(name, username));
}

const isSameName = (a: string, b: string): boolean => usernameKey(a) === usernameKey(b);
