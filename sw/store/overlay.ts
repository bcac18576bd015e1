// What the mirror will probably be once the server has applied the outbox. Nothing here is stored.
import { type ChallengeAction, isLive, transition } from '../../shared/challenges/states.ts';
import type { OwnProfile } from '../../shared/protocol/objects.ts';
import type { Reading } from './database.ts';
import type { KnownDuel } from './duel-result.ts';
import type { KnownChallenge } from './result.ts';
import type { Owner } from './schema.ts';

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

/**
 * Puts what an action makes of a challenge or a duel among the `changed`. An acceptance leaves the deadline
 * as it is: that is the time by which it must reach the server.
 */
export function move<Contest extends KnownChallenge | KnownDuel>(
  { profile }: Overlay,
  changed: Map<string, Contest>,
  stored: Contest,
  action: ChallengeAction,
  at: string,
): void {
  const contest = changed.get(stored.id) ?? stored;
  const next = transition(contest, contest.from === profile.username ? 'sender' : 'receiver', action);
  if (!next.ok || next.state === contest.state) return;
  const closedAt = isLive(next.state) ? undefined : at;
  changed.set(contest.id, { ...contest, closedAt, state: next.state, pending: true });
}
