import { expect, test } from 'vitest';
import { isAskedFor } from '../../../../../client/web/screens/play/asked-game.ts';
import { emptyRun } from '../../../../../shared/maze-game/run.ts';

const classic = (context = {}, maze = 'main') => ({ rules: 'classic/1', maze, context });
const hunter = (context = {}, seed = '00000000') => ({
  rules: 'hunter/1',
  maze: `gen/1/21x31/${seed}`,
  context,
});

const GAMES = {
  Classic: classic(),
  Hunter: hunter(),
  "yesterday's Daily": classic({}, 'daily/1/2026-03-01'),
  "today's Daily": classic({}, 'daily/1/2026-03-02'),
  'an attempt': classic({ challengeId: 'c' }),
  'a rematch with B': classic({ opponent: 'B' }),
  'a rematch with C': classic({ opponent: 'C' }),
  'a rematch with C in Hunter': hunter({ opponent: 'C' }),
  'a rematch with C in another Hunter maze': hunter({ opponent: 'C' }, '11111111'),
  'a race against one run': classic({ racedRunId: 'a' }),
  'a race against another': classic({ racedRunId: 'b' }),
  'a Classic race against Gator': classic({ pilot: 'gator', racedRunId: 'x' }),
  'a Hunter race against Gator': hunter({ pilot: 'gator', racedRunId: 'x' }),
  'a Classic race against Lookahead': classic({ pilot: 'lookahead', racedRunId: 'x' }),
};

const paused = (plan) => ({ run: emptyRun({ ...plan, id: 'a'.repeat(32) }), context: plan.context });

test.each(Object.entries(GAMES))('asking for %s opens no other paused game', (name, plan) => {
  const opened = Object.entries(GAMES).filter(([, other]) => isAskedFor(paused(other), plan));
  expect(opened.map(([other]) => other)).toEqual([name]);
});

test('a reload finds its game again, though it draws a new maze and a new run for the pilot', () => {
  expect(isAskedFor(paused(hunter()), hunter({}, '11111111'))).toBe(true);
  const race = hunter({ pilot: 'gator', racedRunId: 'y' }, '11111111');
  expect(isAskedFor(paused(GAMES['a Hunter race against Gator']), race)).toBe(true);
});
