// `npm run simulate` lives 10,000 histories. `FIRST_SEED=123 HISTORIES=1` repeats one.
// `POSTGRES_HISTORIES` are lived on PostgreSQL too, where deadlines that fire together may commit in any order.
import { expect, test } from 'vitest';
import { runHistory } from './history.ts';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const HISTORIES = Number(process.env.HISTORIES ?? 200);
const POSTGRES_HISTORIES = Number(process.env.POSTGRES_HISTORIES ?? 4);
const HISTORIES_PER_TEST = 50;

const seeds = Array.from({ length: HISTORIES }, (_, index) => FIRST_SEED + index);
const groups = [];
while (seeds.length > 0) groups.push(seeds.splice(0, HISTORIES_PER_TEST));

test.for(groups.map((group) => ({ first: group[0], last: group.at(-1), group })))(
  'histories $first to $last lose nothing',
  async ({ group }) => {
    for (const seed of group) await expect(runHistory(seed)).resolves.toBeDefined();
  },
);

test.for(Array.from({ length: POSTGRES_HISTORIES }, (_, index) => FIRST_SEED + index))(
  'history %i loses nothing on PostgreSQL',
  async (seed) => {
    await expect(runHistory(seed, 'postgres')).resolves.toBeDefined();
  },
);

test('a seed reproduces its history', async () => {
  expect(await runHistory(FIRST_SEED)).toEqual(await runHistory(FIRST_SEED));
});
