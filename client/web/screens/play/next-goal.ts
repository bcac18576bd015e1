import { NO_DOT } from '../../../../shared/maze-game/maze.ts';
import { MAX_RUN_TICKS } from '../../../../shared/maze-game/run.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { GOALS } from '../../../../shared/words/en/game-over.ts';
import { say } from '../../../../shared/words/say.ts';

/** Something to aim for, and how near this game came to it. */
export interface Goal {
  aim: string;
  remainder: string;
  /** From 0 to 1. */
  reached: number;
}

/** Round scores, in tenths of each power of ten from 1,000 up. */
const MILESTONES = [10, 15, 20, 30, 50, 75];

export function nextMilestone(score: number): number {
  for (let unit = 100; ; unit *= 10) {
    const next = MILESTONES.find((tenths) => tenths * unit > score);
    if (next) return next * unit;
  }
}

/** A score to reach, as a goal. */
export const scoreGoal = (aim: string, score: number, target: number): Goal => ({
  aim,
  remainder: say(GOALS.toGo, { gap: target - score }),
  reached: score / target,
});

/** The nearest thing not yet done: a rival, the player's best, the first maze, or else a round score. */
export function nextGoal(game: Game, best: number, rival?: { name: string; score: number }): Goal {
  const { score, level, dotsLeft, maze, rules } = game;
  if (rival && score < rival.score)
    return scoreGoal(say(GOALS.catchRival, { name: rival.name }), score, rival.score);
  if (score < best) return scoreGoal(say(GOALS.matchBest, { best }), score, best);
  if (level === 1 && dotsLeft > 0 && rules.lastTick === MAX_RUN_TICKS) {
    const reached = 1 - dotsLeft / maze.dots.filter((dot) => dot !== NO_DOT).length;
    return { aim: say(GOALS.clearMaze), remainder: say(GOALS.dotsToGo, { count: dotsLeft }), reached };
  }
  const milestone = nextMilestone(score);
  return scoreGoal(say(GOALS.reach, { score: milestone }), score, milestone);
}
