// Players who act over plain HTTP, and a busy evening of challenges between them.
import { dailyMaze } from '../../shared/maze-game/mazes/names.ts';
import { HUNTER, type Run } from '../../shared/maze-game/run.ts';
import type { Mutation } from '../../shared/protocol/mutations.ts';
import { registerAt } from './remote-player.ts';
import { playRun, randomId } from './runs.ts';

type WithoutId<M> = M extends Mutation ? Omit<M, 'id'> : never;

export async function registerFriend(url: string, name: string) {
  const account = await registerAt(url, name);

  async function act(...changes: WithoutId<Mutation>[]) {
    const { results } = await account.sync(changes.map((change) => ({ ...change, id: randomId() })));
    const failure = results.find(({ status }) => status !== 'applied');
    if (failure) throw new Error(`${name} was refused: ${JSON.stringify(failure)}`);
  }

  const find = async (id: string) => (await account.state()).challenges.find((held) => held.id === id)!;

  return {
    ...account,
    name,
    act,
    find,
    /** Resolves to the challenge, as its sender sees it. A null `to` makes an invitation. */
    async send(to: string | null, run: Run = playRun()) {
      const challengeId = randomId();
      await act({ type: 'run.record', run }, { type: 'challenge.send', challengeId, runId: run.id, to });
      return find(challengeId);
    },
    /** Settles a challenge by playing its attempt for so long. One tick always loses. */
    async attempt(challengeId: string, maxTicks: number) {
      const { attemptId: id, rules, maze } = await find(challengeId);
      await act({ type: 'run.record', run: playRun({ id, rules, maze, maxTicks }) });
    },
  };
}

/** Gives Ada a challenge in every state that needs no waiting. The last friend has the longest name allowed. */
export async function fillMarket(url: string) {
  const names = ['Ada', 'Bruno', 'mika_k', 'Noor', 'Wolfram_the_Wanderer'];
  const [ada, bruno, mika, noor, wolfram] = await Promise.all(names.map((name) => registerFriend(url, name)));
  const seconds = (count: number) => ({ maxTicks: count * 60 });

  await wolfram.attempt((await ada.send(wolfram.name, playRun(seconds(40)))).id, 600);
  await ada.attempt((await noor.send(ada.name, playRun(seconds(25)))).id, 500);
  await ada.act({ type: 'challenge.decline', challengeId: (await wolfram.send(ada.name)).id });
  await ada.act({ type: 'player.block', username: wolfram.name });
  const accepted = await mika.send(ada.name, playRun({ rules: HUNTER, ...seconds(30) }));
  await ada.act({ type: 'challenge.accept', challengeId: accepted.id });
  await ada.send(
    noor.name,
    playRun({ maze: dailyMaze(new Date().toISOString().slice(0, 10)), ...seconds(50) }),
  );
  const invitation = await ada.send(null, playRun(seconds(70)));
  const settled = await ada.send(mika.name, playRun(seconds(60)));
  await mika.attempt(settled.id, 1500);
  const open = await bruno.send(ada.name, playRun(seconds(80)));
  return {
    ada,
    bruno,
    open,
    settled,
    invitation,
    brunosInvitation: await bruno.send(null, playRun(seconds(45))),
  };
}
