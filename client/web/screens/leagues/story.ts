import { ATE_GHOST, DIED } from '../../../../shared/maze-game/events.ts';
import { advance, isFinished, startPlayback } from '../../../../shared/maze-game/playback.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';

const CHAPTERS = 6;
const PICTURES = { caught: '👻', hunted: '⚡', safe: '🏮', unplayed: '⬛' };

/** A round as one picture for each half minute. It shows neither the score nor the maze. */
export function storyOf(run: Run): string {
  const playback = startPlayback(run);
  const ticks = playback.game.rules.lastTick / CHAPTERS;
  return Array.from({ length: CHAPTERS }, () => {
    if (isFinished(playback)) return PICTURES.unplayed;
    const events = advance(playback, ticks);
    if (events & DIED) return PICTURES.caught;
    return events & ATE_GHOST ? PICTURES.hunted : PICTURES.safe;
  }).join('');
}
