// What a contest keeps from sight until it has been played: its maze, and the runs in it.
import { isSealed } from '../../shared/duels/states.ts';
import { pageUrl } from '../../shared/protocol/addresses.ts';
import type { Store } from './database.ts';
import { duelsWith } from './duels.ts';
import { type Mirror, readMirror } from './mirror-reading.ts';
import { roundsWith, type RoundView } from './rounds.ts';

/** Each answers with the address of the contest's page. */
interface Seals {
  /** The contest in this maze at which the player still has an attempt to play. */
  unplayedIn(mirror: Mirror, maze: string): Promise<string | undefined>;
  /** The contest that keeps this run of the player's from everybody else. */
  sealing(mirror: Mirror, runId: string): Promise<string | undefined>;
}

const pageOfDuel = (duel?: { id: string }): string | undefined =>
  duel && pageUrl('/duels/:id', { id: duel.id });

const DUEL_SEALS: Seals = {
  async unplayedIn(mirror, maze) {
    const duels = await duelsWith(mirror, 'maze', maze);
    return pageOfDuel(duels.find(({ result }) => result.kind === 'open' || result.kind === 'to-play'));
  },
  async sealing(mirror, runId) {
    const duels = await duelsWith(mirror, 'attemptId', runId);
    return pageOfDuel(
      duels.find(
        ({ state, isOpener, refusal }) => !refusal && isSealed(state, isOpener ? 'sender' : 'receiver'),
      ),
    );
  },
};

const pageOfRound = (round?: RoundView): string | undefined =>
  round && pageUrl('/leagues/:id', { id: round.leagueId });

const ROUND_SEALS: Seals = {
  async unplayedIn(mirror, maze) {
    return pageOfRound((await roundsWith(mirror, 'maze', maze)).find(({ isFree }) => !isFree));
  },
  async sealing(mirror, runId) {
    return pageOfRound((await roundsWith(mirror, 'attemptId', runId)).find(({ closed }) => !closed));
  },
};

const SEALS = [DUEL_SEALS, ROUND_SEALS];

/** Until that attempt is finished, the app offers no replay, race or other game in the maze. */
export const findUnplayedIn = (store: Store, maze: string): Promise<string | undefined> =>
  askEach(store, (seals, mirror) => seals.unplayedIn(mirror, maze));

/** Until then, the run cannot be staked, and a link to it shows nothing. */
export const findSealing = (store: Store, runId: string): Promise<string | undefined> =>
  askEach(store, (seals, mirror) => seals.sealing(mirror, runId));

function askEach(
  store: Store,
  ask: (seals: Seals, mirror: Mirror) => Promise<string | undefined>,
): Promise<string | undefined> {
  return readMirror(store, undefined, async (mirror) =>
    (await Promise.all(SEALS.map((seals) => ask(seals, mirror)))).find(Boolean),
  );
}
