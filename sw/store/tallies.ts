// The counts and bests in a summary, and how each object adds to them.
import { pointsMoved } from '../../shared/challenges/stakes.ts';
import { countsAs } from '../../shared/duels/head-to-head.ts';
import { modeOf } from '../../shared/maze-game/play-modes.ts';
import { paceOf } from '../../shared/maze-game/relaxed.ts';
import type { Run } from '../../shared/maze-game/run.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import { DELETED_NAME, NOTIFICATION_KINDS, usernameKey } from '../../shared/protocol/names.ts';
import type { Challenge, Notification } from '../../shared/protocol/objects.ts';
import type { Reading } from './database.ts';
import { tallyRecentGame } from './recent-games.ts';
import { type Best, ownedBy, type PlayedRun, type Rivalry, type Summary, type Tallies } from './schema.ts';

/** A new version of an object is counted by taking the old one out, and putting the new one in. */
export type Sign = 1 | -1;

export const noTallies = (): Tallies => ({
  bests: {},
  stageBests: {},
  dailyDates: [],
  recentGames: {},
  unread: 0,
  removedRuns: [],
  rivalries: new Map(),
});

/** Reads all that the owner has. */
export async function recount(tx: Reading, summary: Summary): Promise<void> {
  const all = ownedBy(summary.owner);
  const [runs, challenges, duels, notifications] = await Promise.all([
    tx.objectStore('runs').index('playedAt').getAll(all),
    tx.objectStore('challenges').getAll(all),
    tx.objectStore('duels').getAll(all),
    tx.objectStore('notifications').getAll(all),
  ]);
  Object.assign(summary, noTallies());
  for (const played of runs) tallyRun(summary, played);
  for (const { value } of challenges) tallyChallenge(summary, value, 1);
  for (const { value } of duels) tallyDuel(summary, value, 1);
  for (const { value } of notifications) tallyNotification(summary, value, 1);
}

/** Counting a run again changes nothing. A relaxed one earns medals and streaks, and is no best. */
export function tallyRun(tallies: Tallies, played: PlayedRun): void {
  const { bests, stageBests, dailyDates } = tallies;
  const { run } = played;
  const mode = modeOf(run);
  if (!mode) return;
  tallyRecentGame(tallies, played);
  if (mode === 'tour') raise(stageBests, run.maze, run);
  else if (!run.relaxed) raise(bests, mode, run);

  const date = mode === 'daily' && run.maze.split('/').at(-1);
  if (date && !dailyDates.includes(date)) {
    dailyDates.splice(dailyDates.findLastIndex((earlier) => earlier < date) + 1, 0, date);
  }
}

function raise<Key extends string>(bests: Partial<Record<Key, Best>>, key: Key, run: Run): void {
  const { id, score } = run;
  if (score > (bests[key]?.score ?? 0)) bests[key] = { score, runId: id, ...paceOf(run) };
}

export function tallyChallenge(summary: Summary, challenge: Challenge, sign: Sign): void {
  changeRivalry(summary, challenge, (rivalry, me) => {
    const points = pointsMoved(challenge, me);
    rivalry.challenges += sign;
    rivalry.balance += sign * points;
    if (points !== 0) rivalry[points > 0 ? 'wins' : 'losses'] += sign;
  });
}

export function tallyDuel(summary: Summary, duel: Duel, sign: Sign): void {
  changeRivalry(summary, duel, ({ duels }, me) => {
    const column = countsAs(duel, me);
    duels.count += sign;
    if (column) duels[column] += sign;
  });
}

function changeRivalry(
  { rivalries, profile }: Summary,
  { from, to, createdAt }: Challenge | Duel,
  change: (rivalry: Rivalry, me: string) => void,
): void {
  const me = profile?.username ?? '';
  const opponent = from === me ? to : from;
  if (opponent === null || opponent === DELETED_NAME) return;

  const key = usernameKey(opponent);
  const duels = { count: 0, wins: 0, losses: 0, draws: 0 };
  const rivalry = rivalries.get(key) ?? {
    opponent,
    challenges: 0,
    wins: 0,
    losses: 0,
    balance: 0,
    duels,
    lastAt: '',
  };
  change(rivalry, me);
  if (createdAt > rivalry.lastAt) rivalry.lastAt = createdAt;
  if (rivalry.challenges + rivalry.duels.count > 0) rivalries.set(key, rivalry);
  else rivalries.delete(key);
}

export function tallyNotification(tallies: Tallies, notification: Notification, sign: Sign): void {
  if (isUnread(notification)) tallies.unread += sign;
  const { runId } = notification;
  if (runId && !tallies.removedRuns.includes(runId)) tallies.removedRuns.push(runId);
}

/** A kind from a newer server is kept, and not shown. */
export const isShown = ({ kind }: Notification): boolean => NOTIFICATION_KINDS.includes(kind);

export const isUnread = (notification: Notification): boolean => !notification.read && isShown(notification);
