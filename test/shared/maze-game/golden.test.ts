// Released rules and mazes never change. If this fails, make the new behaviour a new version: never edit a golden run.
import { expect, test } from 'vitest';
import { RULES_NAMES } from '../../../shared/maze-game/run.ts';
import { digestRun, type GoldenRun } from './golden/digest.ts';
import runs from './golden/runs.json' with { type: 'json' };

const GOLDEN_RUNS: GoldenRun[] = runs;

test.each(GOLDEN_RUNS)('$name ends in the state that it always has', ({ run, digest }) => {
  expect(digestRun(run)).toBe(digest);
});

test('every version of the rules has a golden run', () => {
  expect(new Set(GOLDEN_RUNS.map(({ run }) => run.rules))).toEqual(new Set(RULES_NAMES));
});
