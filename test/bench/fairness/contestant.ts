// A pilot of known skill with an account of its own, which knows only what the server tells it.
import type { Tinypool } from 'tinypool';
import type { Terms } from '../../../shared/maze-game/play-modes.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import type { Skill } from '../../../shared/pilots/rival.ts';
import type { Duel } from '../../../shared/protocol/duels.ts';
import type { Challenge } from '../../../shared/protocol/objects.ts';
import { registerAt } from '../../support/remote-player.ts';
import { randomId } from '../../support/runs.ts';

export type Contestant = Awaited<ReturnType<typeof enrol>>;
export type Enrol = (skill: Skill) => Promise<Contestant>;

/** From 0, the best, to 7. */
export const skillOf = (rung: number): Skill => ({ reactionTicks: 4 + 3 * rung, lapsePercent: 12 * rung });

export async function enrol(url: string, pool: Tinypool, skill: Skill) {
  const player = await registerAt(url);
  const duels = new Map<string, Duel>();
  const challenges = new Map<string, Challenge>();
  let cursor: string | null = null;

  /** Whether each mutation was applied. */
  async function send(...mutations: object[]): Promise<boolean[]> {
    const { results, changes, more, ...reply } = await player.sync(mutations, cursor);
    cursor = reply.cursor;
    for (const duel of changes.duels) duels.set(duel.id, duel);
    for (const challenge of changes.challenges) challenges.set(challenge.id, challenge);
    if (more) await send();
    return results.map(({ status }) => status === 'applied');
  }

  async function play(id: string, { rules, maze }: Terms): Promise<Run> {
    const run = await pool.run({ start: { id, rules, maze }, skill }, { name: 'play' });
    const [isApplied] = await send({ type: 'run.record', run });
    if (!isApplied) throw new Error('The server refused an honest run.');
    return run;
  }

  const duel = async (id: string) => (await send(), duels.get(id)!);
  const challenge = async (id: string) => (await send(), challenges.get(id)!);

  return {
    username: player.username,
    send,
    play,
    duel,
    challenge,
    get: async (path: string) => (await player.call('GET', path)).json(),

    /** Resolves to the duel as its opener sees it. */
    async open(to: string, duelId = randomId(), attemptId = randomId()) {
      await send({ type: 'duel.open', duelId, attemptId, to });
      return duels.get(duelId)!;
    },
    async playDuel(id: string) {
      const { attemptId, ...terms } = await duel(id);
      return play(attemptId, terms);
    },
  };
}

/** Stakes a run, which the receiver plays. Resolves to whether the sender won. */
export async function dare(sender: Contestant, receiver: Contestant, run: Run): Promise<boolean> {
  const challengeId = randomId();
  await sender.send({ type: 'challenge.send', challengeId, runId: run.id, to: receiver.username });
  await receiver.play((await receiver.challenge(challengeId)).attemptId!, run);
  return (await receiver.challenge(challengeId)).winner === sender.username;
}
