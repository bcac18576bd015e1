// `npm run test:kill` runs 100 rounds.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { duelTerms } from '../../../shared/duels/terms.ts';
import type { RunStart } from '../../../shared/maze-game/run.ts';
import type { Duel } from '../../../shared/protocol/duels.ts';
import type { Challenge } from '../../../shared/protocol/objects.ts';
import { DIALECTS } from '../../support/app.ts';
import { registerAt, type RemotePlayer } from '../../support/remote-player.ts';
import { playRun, randomId } from '../../support/runs.ts';
import { runServerCommand } from '../../support/server.ts';
import { newStorage, serveForTest } from '../../support/serving.ts';
import { waitFor } from '../../support/wait-for.ts';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);
const PLAYERS = 4;
const WRITERS_PER_PLAYER = 2;
const ROUND_TIMEOUT_MS = 60_000;

/** The ids of the runs, challenges and duels that the server said it had saved, and the attempts among those runs. */
interface Promised {
  ids: string[];
  attemptIds: string[];
}

/** A device that follows its feed, challenges and duels a rival, and loses whatever it is sent, until the server dies. */
function createWriter(player: RemotePlayer, rival: RemotePlayer, promised: Promised) {
  let cursor: string | null = null;
  let attempts: Partial<RunStart>[] = [];

  return async function writeUntilKilled() {
    for (;;) {
      const [run, challengeId] = [playRun({ maxTicks: 300 }), randomId()];
      const [duelId, attemptId] = [randomId(), randomId()];
      const mutations = [
        { type: 'run.record', run },
        { type: 'challenge.send', challengeId, runId: run.id, to: rival.username },
        { type: 'duel.open', duelId, attemptId, to: rival.username },
        { type: 'run.record', run: playRun({ id: attemptId, ...duelTerms(duelId), maxTicks: 200 }) },
        ...attempts.map((start) => ({ type: 'run.record', run: playRun({ ...start, maxTicks: 1 }) })),
      ];
      const reply = await player.sync(mutations, cursor).catch((error) => {
        // Only a broken connection is a TypeError. An answer with an error status fails the test.
        if (!(error instanceof TypeError)) throw error;
      });
      if (!reply) return;

      // A slow server answers only the first of them, and promises nothing of the rest.
      const answered = reply.results.length;
      expect(reply.reset).toBe(false);
      expect(answered).toBeGreaterThan(0);
      expect(reply.results.filter(({ status }) => status !== 'applied')).toEqual([]);
      const ids = [run.id, challengeId, duelId];
      const attemptIds = [attemptId, ...attempts.map(({ id }) => id!)];
      promised.ids.push(...ids.slice(0, answered));
      promised.attemptIds.push(...attemptIds.slice(0, Math.max(0, answered - ids.length)));
      cursor = reply.cursor;
      attempts = [reply.changes.challenges, reply.changes.duels].flatMap((contests: (Challenge | Duel)[]) =>
        contests
          .filter(({ state, to }) => state === 'open' && to === player.username)
          .map(({ attemptId: id, rules, maze }) => ({ id, rules, maze }))
          .slice(0, 5),
      );
    }
  };
}

/** The ids of all of a player's runs, challenges and duels, and of the attempts that counted. */
async function readFeed(player: RemotePlayer, stored: Promised, cursor: string | null = null): Promise<void> {
  const { changes, ...reply } = await player.sync([], cursor);
  stored.ids.push(...[...changes.runs, ...changes.challenges, ...changes.duels].map(({ id }) => id));
  stored.attemptIds.push(...changes.challenges.flatMap(({ attemptRunId }) => attemptRunId ?? []));
  stored.attemptIds.push(
    ...changes.duels.flatMap(({ fromRunId, toRunId }) => [fromRunId ?? '', toRunId ?? '']),
  );
  if (reply.more) await readFeed(player, stored, reply.cursor);
}

test.for(DIALECTS)(
  `on %s, ${ROUNDS} rounds of SIGKILL under write load lose nothing that was acknowledged`,
  { timeout: ROUNDS * ROUND_TIMEOUT_MS },
  async (dialect) => {
    const storage = await newStorage(dialect);
    const server = await serveForTest({ args: [...storage, '--no-rate-limit'] });
    const players = await Promise.all(Array.from({ length: PLAYERS }, () => registerAt(server.url)));
    const promised: Promised = { ids: [], attemptIds: [] };
    const writers = players.flatMap((player, index) =>
      Array.from({ length: WRITERS_PER_PLAYER }, () =>
        createWriter(player, players[(index + 1) % PLAYERS], promised),
      ),
    );

    for (let round = 0; round < ROUNDS; round++) {
      const enough = promised.ids.length + 6 * writers.length;
      const kill = async () => {
        await waitFor('some writes', () => promised.ids.length >= enough);
        // So that each round's kill finds the server at another point of its work.
        await sleep((round * 37) % 50);
        await server.kill();
      };
      await Promise.all([kill(), ...writers.map((write) => write())]);
      await server.restart();
    }

    const stored: Promised = { ids: [], attemptIds: [] };
    for (const player of players) await readFeed(player, stored);
    for (const kind of ['ids', 'attemptIds'] as const) {
      const found = new Set(stored[kind]);
      expect(promised[kind].length).toBeGreaterThan(0);
      expect(promised[kind].filter((id) => !found.has(id))).toEqual([]);
    }
    expect((await players[0].state()).profile.ratedDuels).toBeGreaterThan(0);
    expect((await runServerCommand(['check', ...storage])).stdout).toMatch(/^OK/);
  },
);
