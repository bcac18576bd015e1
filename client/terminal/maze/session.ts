import type { Input } from '../../../shared/maze-game/direction.ts';
import { record, type Recording } from '../../../shared/maze-game/recording.ts';
import { RELAXED_SPEED } from '../../../shared/maze-game/relaxed.ts';
import { TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';
import type { Pilot } from '../../../shared/pilots/pilot.ts';
import type { Attraction } from './cabinet.ts';
import { isTooSmall } from './layout.ts';
import { createScene } from './scene.ts';

/** After a stall the game slows down, rather than run the missed ticks in a burst. */
const LONGEST_FRAME_MS = 100;
const GAME_OVER_MS = 1500;

/** Plays into a recording in real time, steered by the pilot if there is one, or else by the keys. */
export function createSession(recording: Recording, pilot?: Pilot): Attraction {
  const { game } = recording;
  const tickMs = 1000 / TICKS_PER_SECOND / (recording.relaxed ? RELAXED_SPEED : 1);
  const drawScene = createScene(game);
  let pressed: Input = null;
  let isPaused = false;
  let hasQuit = false;
  /** Time that has passed and not yet been played. Once the game is over, it only adds up. */
  let unplayedMs = 0;

  function advance(elapsedMs: number): void {
    unplayedMs += Math.min(elapsedMs, LONGEST_FRAME_MS);
    for (; unplayedMs >= tickMs && game.phase !== 'over'; unplayedMs -= tickMs) {
      record(recording, pilot ? pilot.steer(game) : pressed);
      pressed = null;
    }
  }

  return {
    steer: (direction) => (pressed = direction),
    togglePause: () => (isPaused = !isPaused),
    interrupt: () => (isPaused = true),
    quit: () => (hasQuit = true),
    isOver: () => hasQuit || (game.phase === 'over' && unplayedMs >= GAME_OVER_MS),
    frame(elapsedMs, window) {
      isPaused = (isPaused || isTooSmall(window)) && game.phase !== 'over';
      if (!isPaused && !hasQuit) advance(elapsedMs);
      return drawScene(window, { isPaused, activity: pilot?.intent(game).activity });
    },
  };
}
