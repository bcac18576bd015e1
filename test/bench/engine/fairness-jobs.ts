// What the worker threads of the fairness benchmark do.
import { toRun } from '../../../shared/maze-game/recording.ts';
import type { Run, RunStart } from '../../../shared/maze-game/run.ts';
import { autoplay } from '../../../shared/pilots/autoplay.ts';
import { createRival, type Skill } from '../../../shared/pilots/rival.ts';

export function play({ start, skill }: { start: RunStart; skill: Skill }): Run {
  return toRun(autoplay(createRival(skill), start));
}
