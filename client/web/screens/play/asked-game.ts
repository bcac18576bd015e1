import { modeOf } from '../../../../shared/maze-game/play-modes.ts';
import type { Progress } from '../../../../sw/store/schema.ts';
import { isAttempt } from './contests.ts';
import type { Plan } from './plan.ts';

/**
 * Whether an unfinished game is the very one that a plan asks for, and so may open in its place.
 * A mode that draws a new maze for each game cannot be asked for one maze, but a Daily or a stage can.
 */
export function isAskedFor({ run, context }: Progress, plan: Plan): boolean {
  const asked = plan.context;
  const namesMaze =
    Boolean(asked.opponent ?? asked.isPractice) || modeOf(plan) === 'daily' || modeOf(plan) === 'tour';
  return (
    (namesMaze ? run.maze === plan.maze : modeOf(run) === modeOf(plan)) &&
    isAttempt(context) === isAttempt(asked) &&
    context.opponent === asked.opponent &&
    context.isPractice === asked.isPractice &&
    context.pilot === asked.pilot &&
    // A pilot's run is made afresh for each race.
    (asked.pilot !== undefined || context.racedRunId === asked.racedRunId)
  );
}
