import { cloneGame } from '../../shared/maze-game/copy.ts';
import { type Direction, DIRECTIONS } from '../../shared/maze-game/direction.ts';
import { DIED } from '../../shared/maze-game/events.ts';
import { MAIN_MAZE } from '../../shared/maze-game/mazes/names.ts';
import { record, type Recording, startRecording, toRun } from '../../shared/maze-game/recording.ts';
import { CLASSIC, type Run } from '../../shared/maze-game/run.ts';
import { randomId } from './runs.ts';

const TICKS_PER_MOVE = 30;

/**
 * A valid Classic run of any length. No pilot lasts six hours, so this is a depth-first search
 * through random moves, which goes back and turns another way whenever the player is caught.
 */
export function longRun(ticks: number): Run {
  const untried = movesFrom(startRecording({ id: randomId(), rules: CLASSIC, maze: MAIN_MAZE }));
  const seen = new Set<string>();
  for (;;) {
    const [from, direction] = untried.pop()!;
    const next = { ...from, game: cloneGame(from.game) };
    if (!survives(next, direction, Math.min(TICKS_PER_MOVE, ticks - from.game.tick))) continue;
    const { tick, player, ghosts } = next.game;
    if (tick === ticks) return toRun(next);
    const position = [tick, player.tile, ghosts[0].tile].join();
    if (!seen.has(position)) untried.push(...movesFrom(next));
    seen.add(position);
  }
}

function movesFrom(recording: Recording): [Recording, Direction][] {
  const first = Math.floor(Math.random() * DIRECTIONS.length);
  return DIRECTIONS.map((_, index) => [recording, DIRECTIONS[(first + index) % DIRECTIONS.length]]);
}

function survives(recording: Recording, direction: Direction, ticks: number): boolean {
  for (let left = ticks; left > 0; left--) if (record(recording, direction) & DIED) return false;
  return true;
}
