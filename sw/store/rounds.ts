// A league's rounds as the screens show them, and what has become of the player's attempt at each.
import type { Round, RoundResult } from '../../shared/protocol/leagues.ts';
import { type Play, playOf } from './attempts.ts';
import { coveredTo } from './coverage.ts';
import type { Store } from './database.ts';
import { foreseeRound, type KnownLeague } from './league-overlay.ts';
import { leagueOf } from './leagues.ts';
import { type Mirror, readMirror } from './mirror-reading.ts';
import { ownedBy } from './schema.ts';

export type RoundStanding =
  | 'to-come'
  /** The only one in which the attempt may be begun. */
  | 'to-play'
  /** Begun on this device, and the round is still open. */
  | 'paused'
  | 'missed'
  /** Finished, and on its way to the server. */
  | 'waiting'
  /** The same, but by this device's clock the round has closed. */
  | 'overdue'
  /** Finished, and it will not count unless it is sent. */
  | 'unsent'
  | 'counted'
  /** The server has the run, which came after the deadline or while the player was no member. */
  | 'uncounted'
  /** The host took the attempt away, and it cannot be played afresh. */
  | 'removed';

export interface RoundView extends Round {
  league: KnownLeague;
  standing: RoundStanding;
  /** Of the player's finished attempt, whether or not it counts. */
  score?: number;
  /** The player's, once the server has counted it. */
  result?: RoundResult;
  /** A game was played here as the attempt, and another device's got there first. */
  wasPlayedElsewhere: boolean;
  /** The player may practise in its maze. */
  isFree: boolean;
}

/** Longer than any day. */
const LONGEST_DAY_MS = 26 * 3_600_000;

export function findRound(store: Store, id: string): Promise<RoundView | undefined> {
  return readMirror(store, undefined, async (mirror) => {
    const stored = await mirror.tx.objectStore('rounds').get([mirror.owner, id]);
    return stored && viewRound(mirror, stored.value);
  });
}

export function findRoundOn(store: Store, leagueId: string, date: string): Promise<RoundView | undefined> {
  return readMirror(store, undefined, async (mirror) => {
    const stored = await mirror.tx.objectStore('rounds').index('date').get([mirror.owner, leagueId, date]);
    return stored && viewRound(mirror, stored.value);
  });
}

/** Today's round of each league, the first to end first. */
export function listTodaysRounds(store: Store): Promise<RoundView[]> {
  return readMirror(store, [], async (mirror) => {
    const now = Date.now();
    const [from, to] = [now, now + LONGEST_DAY_MS].map((time) => [
      mirror.owner,
      new Date(time).toISOString(),
    ]);
    const ending = await mirror.tx
      .objectStore('rounds')
      .index('endsAt')
      .getAll(IDBKeyRange.bound(from, to, true));
    return viewAll(
      mirror,
      ending.filter(({ value }) => Date.parse(value.opensAt) <= now),
    );
  });
}

export async function roundsWith(
  mirror: Mirror,
  field: 'maze' | 'attemptId',
  value: string,
): Promise<RoundView[]> {
  return viewAll(mirror, await mirror.tx.objectStore('rounds').index(field).getAll([mirror.owner, value]));
}

async function viewAll(mirror: Mirror, records: { value: Round }[]): Promise<RoundView[]> {
  const views = await Promise.all(records.map(({ value }) => viewRound(mirror, value)));
  return views.filter((view) => view !== undefined);
}

/** The player's scores in the rounds that the device holds, the oldest first. */
export function listOwnScores(store: Store, leagueId: string): Promise<number[]> {
  return readMirror(store, [], async ({ tx, owner, profile }) => {
    const held = await tx.objectStore('rounds').index('date').getAll(ownedBy(owner, leagueId));
    return held.flatMap(({ value }) => resultOf(value, profile.username)?.score ?? []);
  });
}

const resultOf = ({ results }: Round, me: string): RoundResult | undefined =>
  results.find(({ username }) => username === me);

/** Undefined once the player is leaving its league. */
async function viewRound(mirror: Mirror, stored: Round): Promise<RoundView | undefined> {
  const [league, play] = await Promise.all([
    leagueOf(mirror, stored.leagueId),
    playOf(mirror, stored.attemptId, false),
  ]);
  if (!league) return undefined;
  const round = foreseeRound(mirror, stored);
  const result = resultOf(round, mirror.profile.username);
  const standing = result ? 'counted' : await standingOf(mirror, round, play);
  const score = result?.score ?? play.attempt?.score;
  const wasPlayedElsewhere = play.setAside !== undefined;
  const isFree = score !== undefined || wasPlayedElsewhere || round.closed;
  return { ...round, league, standing, score, result, wasPlayedElsewhere, isFree };
}

const hasClosed = ({ closed, deadline }: Round): boolean => closed || Date.now() >= Date.parse(deadline);

/** Of a round in which the server has no result for the player. */
async function standingOf(mirror: Mirror, round: Round, { attempt, setAside }: Play): Promise<RoundStanding> {
  if (mirror.summary.removedRuns.includes(round.attemptId)) return 'removed';
  if (attempt) return attempt.isUnsent ? 'unsent' : standingSent(mirror, round);
  return setAside ? 'waiting' : standingUnplayed(mirror, round);
}

async function standingSent({ tx, owner, summary }: Mirror, round: Round): Promise<RoundStanding> {
  const own = await tx.objectStore('runs').get([owner, round.attemptId]);
  if (own?.generation === undefined) return hasClosed(round) ? 'overdue' : 'waiting';
  // The result may be on a page of the feed that has yet to be read.
  return summary.behind || coveredTo(summary) !== summary.cursor ? 'waiting' : 'uncounted';
}

async function standingUnplayed({ tx, owner }: Mirror, round: Round): Promise<RoundStanding> {
  if (hasClosed(round)) return 'missed';
  if (await tx.objectStore('progress').getKey([owner, round.attemptId])) return 'paused';
  if (Date.now() < Date.parse(round.opensAt)) return 'to-come';
  return Date.now() < Date.parse(round.endsAt) ? 'to-play' : 'missed';
}
