import {
  ATE_DOT,
  ATE_ENERGIZER,
  ATE_GHOST,
  BURST_ROCKET,
  LIT_ROCKET,
} from '../../../../shared/maze-game/events.ts';
import { advance, isFinished, startPlayback } from '../../../../shared/maze-game/playback.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';

export interface RunFigures {
  dots: number;
  ghosts: number;
  /** The most ghosts eaten on one energizer. */
  bestChain: number;
}

const countReturning = ({ ghosts }: Game): number => ghosts.filter(({ mode }) => mode === 'returning').length;

/** From a replay, so a game that was resumed counts whole. */
export function figuresOf(run: Run): RunFigures {
  const figures = { dots: 0, ghosts: 0, bestChain: 0 };
  const playback = startPlayback(run);
  const { game } = playback;
  while (!isFinished(playback)) {
    const [{ dotsLeft }, homeward] = [game, countReturning(game)];
    const events = advance(playback, 1);
    // A rocket takes many of either in one tick.
    if (events & BURST_ROCKET) figures.dots += dotsLeft - game.dotsLeft;
    else if (events & (ATE_DOT | ATE_ENERGIZER | LIT_ROCKET)) figures.dots++;
    if (events & ATE_GHOST) figures.ghosts += Math.max(1, countReturning(game) - homeward);
    figures.bestChain = Math.max(figures.bestChain, game.captures);
  }
  return figures;
}
