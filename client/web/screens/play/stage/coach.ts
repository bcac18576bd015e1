// Teaches by playing: each sentence waits for the moment that it is about, and is said once.
import { isFrightEnding } from '../../../../../shared/maze-game/classic/modes.ts';
import { opposite } from '../../../../../shared/maze-game/direction.ts';
import { distance } from '../../../../../shared/maze-game/distance.ts';
import { type Game, TICKS_PER_SECOND } from '../../../../../shared/maze-game/state.ts';
import { BROKEN } from '../../../../../shared/maze-game/tour/gates.ts';
import { isLit } from '../../../../../shared/maze-game/tour/light.ts';
import { stageOf } from '../../../../../shared/maze-game/tour/stages.ts';
import { isRoaming } from '../../../../../shared/pilots/sight.ts';
import type { LESSONS } from '../../../../../shared/words/en/stage.ts';

export interface Lesson {
  sentence: keyof typeof LESSONS;
  isDue: (game: Game) => boolean;
  /** The ghost that it names. */
  ghost?: number;
}

const LESSON_TICKS = 3.5 * TICKS_PER_SECOND;
/** One that is about a passing moment may cut in after this long. */
const SHORTEST_TICKS = 1.5 * TICKS_PER_SECOND;

const after =
  (seconds: number) =>
  ({ tick }: Game): boolean =>
    tick >= seconds * TICKS_PER_SECOND;

const isNear = ({ maze, player, ghosts }: Game, index: number, tiles: number): boolean =>
  isRoaming(ghosts[index]) && distance(maze, ghosts[index].tile, player.tile) <= tiles;

const meeting = (sentence: Lesson['sentence'], ghost: number): Lesson => ({
  sentence,
  ghost,
  isDue: (game) => (game.ghosts[ghost].mode === 'chase' && isNear(game, ghost, 12)) || after(25)(game),
});

const isInFright = ({ frightTicks }: Game): boolean => frightTicks > 0;
const isUpstream = ({ maze, player }: Game): boolean =>
  stageOf(maze).currents[player.tile] === opposite(player.direction);

/** By stage, the most pressing first. */
const COURSES: Record<number, readonly Lesson[]> = {
  1: [
    { sentence: 'early', isDue: after(4) },
    meeting('chaser', 0),
    { sentence: 'reverse', isDue: (game) => isNear(game, 0, 4) || after(18)(game) },
    { sentence: 'clear', isDue: after(12) },
  ],
  2: [
    { sentence: 'flashing', isDue: isFrightEnding },
    { sentence: 'hollow', isDue: isInFright },
    { sentence: 'energizer', isDue: after(0) },
    meeting('ambusher', 1),
  ],
  3: [
    { sentence: 'chain', isDue: (game) => isInFright(game) && game.captures > 0 },
    meeting('flanker', 2),
    { sentence: 'rest', isDue: (game) => after(25)(game) && game.ghosts[0].mode === 'scatter' },
  ],
  4: [meeting('shy', 3), { sentence: 'tunnel', isDue: after(0) }],
  5: [
    { sentence: 'dazed', isDue: (game) => isInFright(game) && game.tour.timers.includes(BROKEN) },
    { sentence: 'gate', isDue: after(0) },
  ],
  9: [
    { sentence: 'current', isDue: after(0) },
    { sentence: 'upstream', isDue: isUpstream },
  ],
  13: [
    { sentence: 'flame', isDue: after(0) },
    {
      sentence: 'seen',
      isDue: (game) => game.ghosts.some((ghost) => isRoaming(ghost) && isLit(game, ghost)),
    },
  ],
  17: [
    { sentence: 'rocket', isDue: after(0) },
    { sentence: 'burst', isDue: ({ tour }) => tour.timers.some((timer) => timer > 0) },
  ],
};

export class Coach {
  #untaught: readonly Lesson[];
  #lesson?: Lesson;
  #since = 0;

  constructor(stage: number) {
    this.#untaught = COURSES[stage] ?? [];
  }

  /** What to say at this tick. */
  lessonAt(game: Game): Lesson | undefined {
    const age = game.tick - this.#since;
    if (age >= LESSON_TICKS) this.#lesson = undefined;
    const due = this.#untaught.find(({ isDue }) => isDue(game));
    if (due && (!this.#lesson || (age >= SHORTEST_TICKS && isInFright(game)))) {
      this.#untaught = this.#untaught.filter((lesson) => lesson !== due);
      this.#lesson = due;
      this.#since = game.tick;
    }
    return this.#lesson;
  }
}
