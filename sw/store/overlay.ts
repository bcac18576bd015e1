// What the mirror will probably be once the server has applied the outbox. Nothing here is stored.
import { DEADLINE_MS } from '../../shared/challenges/deadlines.ts';
import { pointsMoved, winnerOfAttempt } from '../../shared/challenges/stakes.ts';
import { type ChallengeAction, isLive, transition } from '../../shared/challenges/states.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import type { MutationOf } from '../../shared/protocol/mutations.ts';
import { usernameKey } from '../../shared/protocol/names.ts';
import type { Challenge, Notification, OwnProfile } from '../../shared/protocol/objects.ts';
import type { OutboxEntry, OwnRun } from './schema.ts';

/** `pending` marks a challenge that is shown ahead of the server. */
export type ChallengeView = Challenge & { pending?: true };

export interface Mirror {
  profile: OwnProfile;
  challenges: Map<string, ChallengeView>;
  notifications: Map<string, Notification>;
}

/** Changes `mirror` in place. `runs` holds the player's runs that are being sent or that are attempts. */
export function layOver(mirror: Mirror, waiting: OutboxEntry[], runs: Map<string, OwnRun>): void {
  const { profile, challenges, notifications } = mirror;
  for (const { mutation, queuedAt } of waiting) {
    switch (mutation.type) {
      case 'challenge.send':
        send(mirror, mutation, runs.get(mutation.runId)?.run, queuedAt);
        break;
      case 'challenge.accept':
        act(mirror, mutation.challengeId, 'accept', queuedAt);
        break;
      case 'challenge.decline':
        act(mirror, mutation.challengeId, 'decline', queuedAt);
        break;
      case 'challenge.cancel':
        act(mirror, mutation.challengeId, 'cancel', queuedAt);
        break;
      case 'notification.read':
        for (const id of mutation.notificationIds) {
          const notification = notifications.get(id);
          if (notification) notification.read = true;
        }
        break;
      case 'player.block':
        block(mirror, mutation.username, queuedAt);
        break;
      case 'player.unblock':
        profile.blocked = profile.blocked.filter((name) => !isSameName(name, mutation.username));
        break;
      default:
    }
  }
  for (const challenge of challenges.values()) {
    const attempt = challenge.attemptId && runs.get(challenge.attemptId);
    if (attempt && isLive(challenge.state)) settle(mirror, challenge, attempt);
  }
}

function send(
  { profile, challenges }: Mirror,
  { challengeId: id, to }: MutationOf<'challenge.send'>,
  run: Run | undefined,
  createdAt: string,
): void {
  if (!run || challenges.has(id)) return;
  const { id: runId, rules, maze, score: stake } = run;
  const terms = { id, from: profile.username, to, runId, rules, maze, stake };
  challenges.set(id, {
    ...terms,
    state: 'open',
    createdAt,
    deadline: deadlineFrom(createdAt),
    pending: true,
  });
  profile.challengesSent++;
}

function act({ profile, challenges }: Mirror, id: string, action: ChallengeAction, at: string): void {
  const challenge = challenges.get(id);
  if (!challenge) return;
  const next = transition(challenge, challenge.from === profile.username ? 'sender' : 'receiver', action);
  if (!next.ok || next.state === challenge.state) return;
  const times = isLive(next.state) ? { deadline: deadlineFrom(at) } : { closedAt: at };
  challenges.set(id, { ...challenge, ...times, state: next.state, pending: true });
}

function block(mirror: Mirror, username: string, at: string): void {
  const { blocked } = mirror.profile;
  if (!blocked.some((name) => isSameName(name, username))) blocked.push(username);
  for (const { id, from } of mirror.challenges.values()) {
    if (isSameName(from, username)) act(mirror, id, 'decline', at);
  }
}

function settle({ profile, challenges }: Mirror, challenge: Challenge, { run, playedAt }: OwnRun): void {
  const hasWon = winnerOfAttempt(challenge.stake, run.score) === 'receiver';
  const settled: ChallengeView = {
    ...challenge,
    state: 'settled',
    settledBy: 'attempt',
    winner: hasWon ? profile.username : challenge.from,
    attemptScore: run.score,
    attemptRunId: run.id,
    closedAt: playedAt,
    pending: true,
  };
  challenges.set(challenge.id, settled);
  profile.points += pointsMoved(settled, profile.username);
  if (hasWon) profile.challengesWon++;
}

const deadlineFrom = (time: string): string => new Date(Date.parse(time) + DEADLINE_MS).toISOString();

const isSameName = (a: string, b: string): boolean => usernameKey(a) === usernameKey(b);
