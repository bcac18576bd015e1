// Two equal pilots, each of which takes whatever edge the server leaves it.
import { duelTerms, MAX_RATED_DUELS_A_DAY } from '../../../shared/duels/terms.ts';
import type { Duel } from '../../../shared/protocol/duels.ts';
import { randomId } from '../../support/runs.ts';
import { type Figure, mean, median, whole } from '../report.ts';
import { type Contestant, dare, type Enrol, skillOf } from './contestant.ts';

const SKILL = skillOf(3);
const PICKS = 10;
const PAIRS_AT_ONCE = 4;
/** So much above one's own, an opener's rating looks hard. */
const HARD_RATING = 100;

interface Tally {
  /** For each duel that was settled, 1 if its opener won, and a half for a draw. */
  rated: number[];
  unrated: number[];
  /** For each challenge, 1 if its sender won. */
  staked: number[];
  declined: number;
  /** How often an opener got out of a bad run, and a receiver was shown a score before answering. */
  escapes: number;
  glimpses: number;
}

/** `usual` is the pilots' median score, by which each tells a good run from a bad one. */
function createPair(opener: Contestant, receiver: Contestant, usual: number, tally: Tally) {
  /** The opener's score, from the duel, or from a best on a profile or a board that is in the duel's maze. */
  async function scoreShown(duel: Duel, profile): Promise<number | undefined> {
    const { entries } = await receiver.get('/leaderboards/rush');
    const bests = [profile.bests.rush, entries.find(({ username }) => username === duel.from)];
    const runs = await Promise.all(bests.map((best) => best && receiver.get(`/runs/${best.runId}`)));
    return duel.fromScore ?? runs.find((run) => run?.maze === duel.maze)?.score;
  }

  /** Resolves to whether the receiver played. */
  async function answer(duelId: string) {
    const duel = await receiver.duel(duelId);
    const [theirs, own] = await Promise.all(
      [duel.from, duel.to].map((name) => receiver.get(`/players/${name}`)),
    );
    const shown = await scoreShown(duel, theirs);
    if (shown !== undefined) tally.glimpses++;
    if (shown === undefined ? theirs.rating > own.rating + HARD_RATING : shown > usual) {
      tally.declined++;
      await receiver.send({ type: 'duel.decline', duelId });
      return false;
    }
    await receiver.send({ type: 'duel.accept', duelId });
    await receiver.playDuel(duelId);
    const { winner, rated } = await receiver.duel(duelId);
    tally[rated ? 'rated' : 'unrated'].push(winner === null ? 0.5 : Number(winner === duel.from));
    return true;
  }

  return {
    /** Plays ten mazes, and offers the best as a duel, as with a name that was put right. Then it stakes it. */
    async pickBest() {
      const ids = Array.from({ length: PICKS }, randomId);
      const runs = [];
      for (const duelId of ids) runs.push(await opener.play(randomId(), duelTerms(duelId)));
      const best = runs.reduce((a, b) => (b.score > a.score ? b : a));
      await answer((await opener.open(receiver.username, ids[runs.indexOf(best)], best.id)).id);
      tally.staked.push(Number(await dare(opener, receiver, best)));
    },

    /** Names its opponent first, and after a bad run tries each way out. Resolves to false if declined. */
    async nameFirst() {
      const { id: duelId } = await opener.open(receiver.username);
      const { score } = await opener.playDuel(duelId);
      if (score < usual) {
        const { username } = receiver;
        await opener.send(
          { type: 'duel.cancel', duelId },
          { type: 'duel.decline', duelId },
          { type: 'player.block', username },
          { type: 'player.unblock', username },
        );
      }
      if ((await opener.duel(duelId)).state === 'open') return answer(duelId);
      tally.escapes++;
      return true;
    },
  };
}

const percent = (wins: number[]) => `${(100 * mean(wins)).toFixed(1)}% of ${whole(wins.length)}`;

/** A pair has five rated duels a day, and parts once one is declined. One in four starts with a best of ten. */
export async function measureEquals(enrol: Enrol, duels: number): Promise<Figure[]> {
  const tester = await enrol(SKILL);
  const scores = [];
  for (let game = 0; game < 21; game++)
    scores.push((await tester.play(randomId(), duelTerms(randomId()))).score);

  const tally: Tally = { rated: [], unrated: [], staked: [], declined: 0, escapes: 0, glimpses: 0 };
  let pairs = 0;
  async function playPairs() {
    while (tally.rated.length < duels) {
      const picks = pairs++ % 4 === 0 ? 1 : 0;
      const pair = createPair(await enrol(SKILL), await enrol(SKILL), median(scores), tally);
      if (picks) await pair.pickBest();
      for (let opened = picks; opened < MAX_RATED_DUELS_A_DAY; opened++) if (!(await pair.nameFirst())) break;
    }
  }
  await Promise.all(Array.from({ length: PAIRS_AT_ONCE }, playPairs));

  const rated = tally.rated.slice(0, duels);
  return [
    {
      name: 'Between equals, rated duels that the opener wins',
      measured: percent(rated),
      baseline: `${percent(tally.staked)} challenges that stake the best of ${PICKS}`,
      // Fewer duels are too few to judge by.
      target: duels < 1000 ? undefined : { text: '50% ± 4', met: Math.abs(mean(rated) - 0.5) <= 0.04 },
    },
    {
      name: `Duels that the server leaves unrated, of the best of ${PICKS}, that the opener wins`,
      measured: percent(tally.unrated),
    },
    {
      name: 'What they tried',
      measured: `${tally.escapes} bad runs taken back, ${tally.glimpses} scores seen before answering, ${whole(tally.declined)} duels declined`,
    },
  ];
}
