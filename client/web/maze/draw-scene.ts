import { FRUIT_POINTS, levelOf } from '../../../shared/maze-game/classic/levels.ts';
import { type Point, TILE } from '../../../shared/maze-game/maze.ts';
import { PHASE_TICKS } from '../../../shared/maze-game/state.ts';
import { formatNumber } from '../../../shared/words/numbers.ts';
import { circle, fill, paint, type Pen, shine } from '../art/drawing.ts';
import { FRUIT_ART } from '../art/fruit.ts';
import { CREAM, CYAN, GROUND, PINK } from '../art/palette.ts';
import { drawGhost, ghostLooks } from './draw-ghost.ts';
import { drawPlayer, drawRival, playerLooks, SHOCK_TICKS } from './draw-player.ts';
import { positionOf, type Scene } from './scene.ts';
import type { Stage } from './stage.ts';

export const POP_UP_TICKS = PHASE_TICKS.capture;
/** Longer text is squeezed, to stay inside its sprite. */
const POP_UP_WIDTH = 44;
const POP_UP_SIZE = 48;
const POP_UP_STYLE = {
  font: '900 13px ui-rounded, Roboto, system-ui, sans-serif',
  direction: 'ltr',
  textAlign: 'center',
  textBaseline: 'middle',
  strokeStyle: GROUND,
  lineWidth: 3.5,
};
const PULSE = [0.62, 0.72, 0.82, 0.72];
const TICKS_PER_PULSE = 10;
const ENERGIZER = [fill(CREAM, circle(0, 0, 6.4))];

/** Everything that moves, from back to front. */
export function drawScene(stage: Stage, scene: Scene, energizers: readonly Point[], rival?: Scene): void {
  const { game } = scene;
  const pulse = PULSE[stage.calm ? 1 : Math.floor(game.tick / TICKS_PER_PULSE) % PULSE.length];
  if (game.phase === 'ready' && game.tick > 0) prepareActors(stage, scene);
  stage.scenery?.draw(stage, scene);
  for (const energizer of stage.scenery?.drawsEnergizers ? [] : energizers) {
    stage.sprites.show(energizer, [
      `energizer ${pulse}`,
      (pen) => {
        pen.scale(pulse, pulse);
        shine(pen);
        paint(pen, ENERGIZER);
      },
    ]);
  }
  drawFruit(stage, scene);
  if (rival) drawRival(stage, rival, positionOf(rival, 0, stage.blend));
  if (game.phase === 'over' && game.lives === 0 && game.rules.lives > 0) return;

  const ghostsHaveLeft =
    game.phase === 'cleared' || (game.phase === 'dying' && game.phaseTicks > SHOCK_TICKS);
  const captured = game.phase === 'capture' ? game.captured : null;
  const player = positionOf(scene, 0, stage.blend);
  throughTunnel(stage, player, (at) => drawPlayer(stage, scene, at));
  game.ghosts.forEach((ghost, index) => {
    if (ghostsHaveLeft || ghost.name === captured) return;
    throughTunnel(stage, positionOf(scene, index + 1, stage.blend), (at) => {
      if (!stage.scenery?.drawsGhost(stage, scene, index, at)) drawGhost(stage, game, index, at);
    });
  });
  if (captured) popUp(stage, player, formatNumber(game.prizePoints), CYAN, game.phaseTicks);
}

/** While everybody stands still, each frame paints a look that would otherwise hold up a frame of play. */
function prepareActors({ sprites, skin }: Stage, { game }: Scene): void {
  sprites.prepareOne([
    ...playerLooks(skin.player),
    ...game.ghosts.flatMap((_, index) => ghostLooks(skin, index)),
  ]);
}

/** An actor at the maze's edge is half out of one side and half in at the other. */
function throughTunnel({ viewport }: Stage, at: Point, draw: (at: Point) => void): void {
  const width = viewport.maze.cols * TILE;
  draw(at);
  if (at.x < TILE) draw({ x: at.x + width, y: at.y });
  if (at.x > width - TILE) draw({ x: at.x - width, y: at.y });
}

function drawFruit(stage: Stage, { game, ateFruitAt }: Scene): void {
  const place = game.maze.landmarks?.fruit;
  if (!place) return;
  const { fruit } = levelOf(game);
  if (game.fruitTicks > 0) {
    stage.sprites.show(place, [fruit, (pen) => paint(pen, FRUIT_ART[fruit])]);
  } else if (game.tick - ateFruitAt < POP_UP_TICKS) {
    popUp(stage, place, formatNumber(FRUIT_POINTS[fruit]), PINK, game.tick - ateFruitAt);
  }
}

/** Points that spring up from where they were won, then fade. */
export function popUp(stage: Stage, at: Point, points: string, color: string, ageTicks: number): void {
  const age = Math.min(1, (ageTicks + stage.blend) / POP_UP_TICKS);
  const rise = 1.6 * TILE * (stage.calm ? 1 : 1 - (1 - age) ** 4);
  // Kept inside the maze, and below the player in the top rows.
  const x = Math.max(2 * TILE, Math.min(at.x, (stage.viewport.maze.cols - 2) * TILE));
  const y = at.y < 3 * TILE ? at.y + rise : at.y - rise;
  const opacity = Math.min(1, (1 - age) * 5);
  const write = (pen: Pen): void => {
    Object.assign(pen, POP_UP_STYLE, { fillStyle: color });
    pen.strokeText(points, 0, 0, POP_UP_WIDTH);
    pen.fillText(points, 0, 0, POP_UP_WIDTH);
  };
  stage.sprites.show({ x, y }, [`${points} ${color}`, write], { size: POP_UP_SIZE, opacity });
}
