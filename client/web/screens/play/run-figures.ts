import { ATE_DOT, ATE_ENERGIZER, ATE_GHOST } from '../../../../shared/maze-game/events.ts';
import { advance, isFinished, startPlayback } from '../../../../shared/maze-game/playback.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';

export interface RunFigures {
  dots: number;
  ghosts: number;
  /** The most ghosts eaten on one energizer. */
  bestChain: number;
}

/** From a replay, so a game that was resumed counts whole. */
export function figuresOf(run: Run): RunFigures {
  const figures = { dots: 0, ghosts: 0, bestChain: 0 };
  const playback = startPlayback(run);
  while (!isFinished(playback)) {
    const events = advance(playback, 1);
    if (events & (ATE_DOT | ATE_ENERGIZER)) figures.dots++;
    if (events & ATE_GHOST) figures.ghosts++;
    figures.bestChain = Math.max(figures.bestChain, playback.game.captures);
  }
  return figures;
}
