// No index can count the players above a score without visiting them all. So each board is counted
// once a minute at most, and a rank below its top is looked up in that count.
import { setImmediate } from 'node:timers/promises';
import type { Services } from '../core/services.ts';
import { hasLapsed, MINUTE_MS } from '../base/time.ts';
import { standingsOf } from './boards.ts';

const MAX_AGE_MS = MINUTE_MS;
const SCORES_PER_STEP = 5000;

/** Every score on a board, highest first, and the number of players that have it or better. */
type Census = { score: number; atOrAbove: number }[];

export type RankOf = (board: string, score: number) => Promise<number>;

export function createRankCache(services: Services): RankOf {
  const cache = new Map<string, { endsAt: number; census: Promise<Census> }>();

  function censusOf(board: string): Promise<Census> {
    const now = services.now();
    for (const [name, { endsAt }] of cache) if (hasLapsed(endsAt, MAX_AGE_MS, now)) cache.delete(name);
    const cached = cache.get(board);
    if (cached) return cached.census;
    const census = takeCensus(services, board);
    cache.set(board, { endsAt: now + MAX_AGE_MS, census });
    census.catch(() => cache.delete(board));
    return census;
  }

  return async (board, score) => 1 + countAbove(await censusOf(board), score);
}

/** In steps, so that other requests get their turns while a large board is counted. */
async function takeCensus({ database }: Services, board: string): Promise<Census> {
  const counts = database.db
    .selectFrom(standingsOf(board))
    .select(({ fn }) => ['score', fn.countAll<number>().as('players')])
    .groupBy('score')
    .orderBy('score', 'desc')
    .limit(SCORES_PER_STEP);
  const census: Census = [];
  let atOrAbove = 0;
  for (let step = await counts.execute(); step.length > 0;) {
    for (const { score, players } of step) census.push({ score, atOrAbove: (atOrAbove += players) });
    await setImmediate();
    step = await counts.where('score', '<', step.at(-1)!.score).execute();
  }
  return census;
}

function countAbove(census: Census, score: number): number {
  let [low, high] = [0, census.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (census[middle].score > score) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? 0 : census[low - 1].atOrAbove;
}
