// The requests that `scale` times.
import { duelTerms } from '../../../shared/duels/terms.ts';
import { RUSH } from '../../../shared/maze-game/run.ts';
import type { SyncReply } from '../../../shared/protocol/sync.ts';
import { playRun, randomId } from '../../support/runs.ts';
import { httpRequest } from '../load.ts';
import type { Player } from './copies.ts';

/** Over before any ghost comes near, so it scores the same under every id. */
const BRIEF_RUN = playRun({ maxTicks: 120 });
/** Given up at once, so it fits every maze. */
const GIVEN_UP = { rules: RUSH, ticks: 1, inputs: '', score: 0 };

export function syncRequest({ id, cookie }: Player, cursor: string | null, mutations: object[] = []): string {
  return httpRequest('/sync', cookie, JSON.stringify({ userId: id, cursor, mutations }));
}

export interface Read {
  name: string;
  /** The first two are picked at random, and the third is near the bottom of every board. */
  request(player: Player, other: Player, lowly: Player): string;
  replyHas: RegExp;
}

export const READS: Read[] = [
  {
    name: 'A sync with nothing new',
    request: (player) => syncRequest(player, player.cursor),
    replyHas: /"reset":false.*"runs":\[\].*"leagues":\[\]/,
  },
  { name: "A new device's first sync", request: (player) => syncRequest(player, null), replyHas: /"inputs"/ },
  {
    name: "A league's table and rounds",
    request: (player) => syncRequest(player, player.cursor.split('~')[0]),
    replyHas: /"reset":false.*"table"/,
  },
  {
    name: "A league's past seasons",
    request: ({ leagueId, cookie }) => httpRequest(`/leagues/${leagueId}/seasons`, cookie),
    replyHas: /"champion":"p/,
  },
  {
    name: 'A search by name',
    request: ({ cookie }, { digits }) => httpRequest(`/players?name=ann+${digits}`, cookie),
    replyHas: /"displayName"/,
  },
  {
    name: 'A profile',
    request: ({ cookie }, { username }) => httpRequest(`/players/${username}`, cookie),
    replyHas: /"ratedDuels":4/,
  },
  ...['rating', 'points', 'classic'].map((board): Read => ({
    name: `The ${board} board, for a lowly player`,
    request: (_player, _other, { cookie }) => httpRequest(`/leaderboards/${board}`, cookie),
    replyHas: /"me":\{"rank"/,
  })),
];

/** What two strangers do together, from the first of `WRITES` to the last. */
export interface Meeting {
  from: Player;
  to: Player;
  ids: Record<'run' | 'challenge' | 'duel' | 'attempt', string>;
  /** What the last write was answered with. */
  changes?: SyncReply['changes'];
}

export interface Write {
  name: string;
  by: 'from' | 'to';
  mutation(meeting: Meeting): object;
  /** Besides that it was applied. */
  succeeded?(meeting: Meeting): boolean;
}

export function meet(from: Player, to: Player): Meeting {
  return { from, to, ids: { run: randomId(), challenge: randomId(), duel: randomId(), attempt: randomId() } };
}

const recording = (run: object) => ({ type: 'run.record', run });
const challengeOf = ({ changes, ids }: Meeting) =>
  changes!.challenges.find(({ id }) => id === ids.challenge)!;
const duelOf = ({ changes, ids }: Meeting) => changes!.duels.find(({ id }) => id === ids.duel)!;

export const WRITES: Write[] = [
  { name: 'Recording a run', by: 'from', mutation: ({ ids }) => recording({ ...BRIEF_RUN, id: ids.run }) },
  {
    name: 'Sending a challenge',
    by: 'from',
    mutation: ({ ids, to }) => ({
      type: 'challenge.send',
      challengeId: ids.challenge,
      runId: ids.run,
      to: to.username,
    }),
  },
  {
    name: 'Accepting it',
    by: 'to',
    mutation: ({ ids }) => ({ type: 'challenge.accept', challengeId: ids.challenge }),
  },
  {
    name: 'The attempt that settles it',
    by: 'to',
    mutation: (meeting) => recording({ ...BRIEF_RUN, id: challengeOf(meeting).attemptId }),
    succeeded: (meeting) => challengeOf(meeting).settledBy === 'attempt',
  },
  {
    name: 'Opening a duel',
    by: 'from',
    mutation: ({ ids, to }) => ({
      type: 'duel.open',
      duelId: ids.duel,
      attemptId: ids.attempt,
      to: to.username,
    }),
  },
  {
    name: "The opener's attempt",
    by: 'from',
    mutation: ({ ids }) => recording({ ...GIVEN_UP, ...duelTerms(ids.duel), id: ids.attempt }),
  },
  {
    name: 'Accepting the duel',
    by: 'to',
    mutation: ({ ids }) => ({ type: 'duel.accept', duelId: ids.duel }),
  },
  {
    name: 'The attempt that settles and rates it',
    by: 'to',
    mutation: (meeting) =>
      recording({ ...GIVEN_UP, ...duelTerms(meeting.ids.duel), id: duelOf(meeting).attemptId }),
    succeeded: (meeting) => duelOf(meeting).ratingAfter !== undefined,
  },
  {
    name: "A round's attempt",
    by: 'from',
    mutation: ({ from }) => recording({ ...GIVEN_UP, ...from.attempt() }),
    succeeded: ({ from, changes }) =>
      JSON.stringify(changes!.rounds).includes(`"runId":"${from.attempt().id}"`),
  },
];
