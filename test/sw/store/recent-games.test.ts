import { expect, test } from 'vitest';
import { formAgainst } from '../../../sw/store/recent-games.ts';
import { walk, TICKS } from '../../support/api-player.ts';
import { createDevice, fakeRun, type TestDevice } from '../../support/device.ts';
import { createWorld } from '../../support/world.ts';

const CLASSIC = { rules: 'classic/1', maze: 'main' };
const offline = () => createDevice(() => Promise.reject(new TypeError('Offline')));
const onDay = (day: number) => new Date(Date.UTC(2030, 0, day)).toISOString();
const form = async (device: TestDevice, stake: number, terms = CLASSIC) =>
  formAgainst(await device.view(), { ...terms, stake });

test('the last ten games count, in whatever order they arrive, and matching is reaching', async () => {
  const device = offline();
  expect(await form(device, 1)).toEqual({ reached: 0, games: 0 });
  for (const day of [12, 1, 5, 11, 2, 3, 4, 10, 9, 8, 7, 6]) {
    await device.save({
      type: 'run.record',
      run: fakeRun({ score: 1300 - 100 * day }),
      playedAt: onDay(day),
    });
  }
  expect(await form(device, 900)).toEqual({ reached: 2, games: 10 });
  expect(await form(device, 1100)).toEqual({ reached: 0, games: 10 });
});

test('only games of the same mode, size and pace count', async () => {
  const device = offline();
  const hunter = (maze: string) => ({ rules: 'hunter/1', maze: `gen/1/${maze}` });
  const daily = (date: string) => ({ rules: 'classic/1', maze: `daily/1/${date}` });
  for (const fields of [{}, { relaxed: true }, daily('2030-01-01'), hunter('19x30/00000001')]) {
    await device.record(fakeRun(fields));
  }
  const terms = [CLASSIC, daily('2030-01-02'), hunter('19x30/00000002'), hunter('15x15/00000001')];
  const forms = await Promise.all(terms.map((each) => form(device, 100, each)));
  expect(forms.map(({ games }) => games)).toEqual([1, 1, 1, 0]);
  expect(await form(device, 100, { rules: 'classic/9', maze: 'main' })).toEqual({ reached: 0, games: 0 });
});

test('a game counts once on the device that played it, and on every other', async () => {
  const world = await createWorld('sqlite');
  const [phone, laptop] = [createDevice(world.fetch), createDevice(world.fetch)];
  await phone.enter('register', 'Ann');
  await laptop.enter('login', 'Ann');
  const high = walk({ ticks: TICKS.high });
  for (const run of [high, walk({ ticks: TICKS.low })]) await phone.record(run);
  for (const device of [phone, laptop]) {
    await device.sync();
    expect(await form(device, high.score)).toEqual({ reached: 1, games: 2 });
  }
});
