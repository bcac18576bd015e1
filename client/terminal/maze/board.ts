import { isFlashing } from '../../../shared/maze-game/classic/modes.ts';
import { LAST_SECONDS, secondsLeft } from '../../../shared/maze-game/clock.ts';
import { centreOf, DOT, ENERGIZER, HALF_TILE, type Point, TILE } from '../../../shared/maze-game/maze.ts';
import { TOUR } from '../../../shared/maze-game/run.ts';
import { isHunting } from '../../../shared/maze-game/tour/ghosts.ts';
import { isLit } from '../../../shared/maze-game/tour/light.ts';
import { stageOf } from '../../../shared/maze-game/tour/stages.ts';
import { type Game, type Ghost, type GhostName, PHASE_TICKS } from '../../../shared/maze-game/state.ts';
import { type Cell, createFrame, type Frame, write, writeCentred } from './frame.ts';
import { cellAt, type Layout, scrollToFollow } from './layout.ts';
import type { Colour, Pen } from './palette.ts';
import { drawSprite, type Sprite, type SpriteSheet, spritesFor } from './sprites.ts';
import { drawStreet } from './street.ts';
import type { WallCell } from './walls.ts';

const GHOST_COLOURS: Record<GhostName, Colour> = {
  blinky: 'red',
  pinky: 'pink',
  inky: 'cyan',
  clyde: 'orange',
};

/** One for each level, in turn. */
const WALL_COLOURS: Colour[] = ['mint', 'muted', 'lime'];

const CHOMP_TICKS = 7;
const PULSE_TICKS = 15;
/** How long the ghost that caught the player stays in view. */
const CAUGHT_TICKS = 30;

function isOffBeat(ticks: number, beatTicks: number): boolean {
  return Math.floor(ticks / beatTicks) % 2 === 1;
}

function isPlayerFading({ phase, phaseTicks }: Game): boolean {
  return phase === 'dying' && phaseTicks >= CAUGHT_TICKS;
}

function playerSprite(game: Game, sprites: SpriteSheet): Sprite {
  const { phase, phaseTicks, player } = game;
  if (phase === 'over') return [];
  if (isPlayerFading(game)) {
    const faded = (phaseTicks - CAUGHT_TICKS) / (PHASE_TICKS.dying - CAUGHT_TICKS);
    return sprites.dying[Math.floor(faded * sprites.dying.length)] ?? [];
  }
  const isChomping = phase === 'playing' && player.moving && isOffBeat(game.tick, CHOMP_TICKS);
  return isChomping ? sprites.playerShut : sprites.player[player.direction];
}

function ghostLook(game: Game, { name, mode }: Ghost, sprites: SpriteSheet): [Sprite, Colour] {
  if (mode === 'returning') return [sprites.returning, 'text'];
  if (mode !== 'frightened') return [sprites.ghosts[name], GHOST_COLOURS[name]];
  return isFlashing(game) ? [sprites.flashing, 'text'] : [sprites.frightened, 'fright'];
}

function wallColour(game: Game): Colour {
  const { phase, phaseTicks, level } = game;
  if ((secondsLeft(game) ?? Infinity) <= LAST_SECONDS) return 'red';
  const isCelebrating = phase === 'cleared' && isOffBeat(phaseTicks, PULSE_TICKS);
  return isCelebrating ? 'text' : WALL_COLOURS[(level - 1) % WALL_COLOURS.length];
}

/** Hunter starts the player anywhere, so its "Ready" points them out. */
function readyPoint({ maze, player }: Game): Point {
  if (maze.landmarks) return maze.landmarks.fruit;
  const margin = 3 * TILE;
  return {
    x: Math.max(margin, Math.min(player.x, maze.cols * TILE - margin)),
    y: player.y + (player.y < margin ? TILE : -TILE),
  };
}

/** Draws the part of the maze that is in view. `walls` is its outline at the layout's scale. */
export function drawBoard(game: Game, layout: Layout, walls: readonly WallCell[]): Frame {
  const { maze, player, phase } = game;
  const frame = createFrame(layout.view);
  const sprites = spritesFor(layout.scale);
  const scroll = scrollToFollow(player, maze, layout);
  const at = (point: Point): Cell => {
    const { x, y } = cellAt(point, layout.scale);
    return { x: x - scroll.x, y: y - scroll.y };
  };

  const stage = game.rules.name === TOUR ? stageOf(maze) : undefined;
  const isSeen = (point: Point): boolean => !stage?.isDark || phase !== 'playing' || isLit(game, point);

  const wallPen: Pen = `${wallColour(game)} on slab`;
  for (const { x, y, glyph } of walls) {
    const point = {
      x: (x * TILE) / layout.scale.width + HALF_TILE,
      y: (y * TILE) / layout.scale.height + HALF_TILE,
    };
    if (isSeen(point)) write(frame, { x: x - scroll.x, y: y - scroll.y }, glyph, wallPen);
  }

  const energizerColour = isOffBeat(game.tick, PULSE_TICKS) ? 'gold' : 'text';
  game.dots.forEach((dot, tile) => {
    if (dot === DOT) write(frame, at(centreOf(maze, tile)), sprites.dot, 'text');
    if (dot === ENERGIZER && !stage?.rockets.length)
      drawSprite(frame, at(centreOf(maze, tile)), sprites.energizer, energizerColour);
  });
  if (stage) drawStreet(frame, game, stage, sprites, at);
  if (maze.landmarks && game.fruitTicks > 0)
    drawSprite(frame, at(maze.landmarks.fruit), sprites.fruit, 'red');
  if (phase === 'ready') writeCentred(frame, at(readyPoint(game)), ' READY! ', 'gold');

  const areGhostsAbout = phase !== 'cleared' && phase !== 'over' && !isPlayerFading(game);
  for (const ghost of areGhostsAbout ? game.ghosts : []) {
    const isJustEaten = phase === 'capture' && ghost.name === game.captured;
    const [sprite, colour] = ghostLook(game, ghost, sprites);
    const isHidden = !isSeen(ghost) && isHunting(ghost);
    if (!isJustEaten) drawSprite(frame, at(ghost), isHidden ? sprites.unlit : sprite, colour);
  }

  if (phase === 'capture') writeCentred(frame, at(player), String(game.prizePoints), 'cyan');
  else drawSprite(frame, at(player), playerSprite(game, sprites), 'gold');
  return frame;
}
