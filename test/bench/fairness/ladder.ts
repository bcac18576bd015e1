// Whether ratings put pilots of different skill in their true order, and whether points do.
import { countOf } from '../../../server/base/wording.ts';
import { deviation, type Figure, mean } from '../report.ts';
import { dare, type Enrol, skillOf } from './contestant.ts';

const PLAYERS = 8;
const DUELS_EACH = 20;

/** Equal values share the mean of their places. */
function ranksOf(values: number[]): number[] {
  return values.map(
    (value) =>
      values.filter((other) => other < value).length + values.filter((other) => other === value).length / 2,
  );
}

/** Spearman's. */
function rankCorrelation(first: number[], second: number[]): number {
  const [a, b] = [first, second].map(ranksOf);
  const products = a.map((rank, index) => (rank - mean(a)) * (b[index] - mean(b)));
  return (mean(products) * a.length) / (a.length - 1) / (deviation(a) * deviation(b));
}

/** All play all, over and over, from seats drawn by lot. Each opener then stakes the same run on the same opponent. */
async function playTournament(enrol: Enrol) {
  const players = await Promise.all(Array.from({ length: PLAYERS }, (_, rung) => enrol(skillOf(rung))));
  const scores = new Map(players.map((player) => [player, [] as number[]]));
  const lots = new Map(players.map((player) => [player, Math.random()]));
  const seats = players.toSorted((a, b) => lots.get(a)! - lots.get(b)!);

  for (let round = 0; round < DUELS_EACH; round++) {
    const tables = seats.slice(0, PLAYERS / 2).map(async (player, seat) => {
      const pair = [player, seats[PLAYERS - 1 - seat]];
      const [opener, receiver] = round % 2 === 0 ? pair : pair.toReversed();
      const { id, rated } = await opener.open(receiver.username);
      if (!rated) throw new Error('A duel of the tournament is unrated.');
      const run = await opener.playDuel(id);
      scores.get(opener)!.push(run.score);
      scores.get(receiver)!.push((await receiver.playDuel(id)).score);
      await dare(opener, receiver, run);
    });
    await Promise.all(tables);
    seats.splice(1, 0, seats.pop()!);
  }

  const means = [...scores.values()].map(mean);
  const profiles = await Promise.all(players.map(({ get, username }) => get(`/players/${username}`)));
  const correlationOf = (field: string) =>
    rankCorrelation(
      means,
      profiles.map((profile) => profile[field]),
    );
  return { rating: correlationOf('rating'), points: correlationOf('points') };
}

export async function measureLadder(enrol: Enrol, tournaments: number): Promise<Figure> {
  const results = [];
  for (let played = 0; played < tournaments; played++) results.push(await playTournament(enrol));
  const [ratings, points] = [results.map((each) => each.rating), results.map((each) => each.points)];
  const spread = (values: number[]) =>
    `mean ${mean(values).toFixed(2)}, lowest ${Math.min(...values).toFixed(2)}`;
  return {
    name: `Rank correlation of ${PLAYERS} pilots' ratings with their mean scores after ${DUELS_EACH} duels each, in ${countOf(tournaments, 'tournament')}`,
    measured: spread(ratings),
    baseline: `points after as many challenges with none declined, ${spread(points)}`,
    target: { text: 'a mean of 0.9', met: mean(ratings) >= 0.9 },
  };
}
