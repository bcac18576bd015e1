import { centreOf, DOT, type Point } from '../../../../shared/maze-game/maze.ts';
import { isHunting } from '../../../../shared/maze-game/tour/ghosts.ts';
import { isLit } from '../../../../shared/maze-game/tour/light.ts';
import { circle, fill, paint } from '../../art/drawing.ts';
import { CREAM, GROUND, ORANGE } from '../../art/palette.ts';
import { positionOf, type Scene } from '../scene.ts';
import type { Stage } from '../stage.ts';
import { addPicture, placePicture } from './place.ts';

// In the picture's pixels. At the dimmest, it still covers the largest maze from a corner.
const PICTURE_SIZE = 512;
const LIGHT_RADIUS = 24;

/** The last dots glint, so that nobody has to grope for them. */
const GLINTING_DOTS = 24;
const GLINT = [fill(CREAM, circle(0, 0, 1.7))];
const EYES = 'M-1-.4Q-4-4.6-7-3.6-7 1.6-1-.4ZM1-.4Q4-4.6 7-3.6 7 1.6 1-.4Z';

/** The dark, with a hole in it that follows the lantern. */
export class Night {
  readonly #picture: HTMLCanvasElement;

  constructor(layer: HTMLElement) {
    this.#picture = addPicture(layer, 'night', PICTURE_SIZE, (pen) => {
      const light = pen.createRadialGradient(0, 0, 0, 0, 0, 1.15 * LIGHT_RADIUS);
      light.addColorStop(0, `${ORANGE}38`);
      light.addColorStop(0.7, `${ORANGE}14`);
      light.addColorStop(0.76, `${GROUND}20`);
      light.addColorStop(1, `${GROUND}dc`);
      pen.fillStyle = light;
      pen.fillRect(-PICTURE_SIZE / 2, -PICTURE_SIZE / 2, PICTURE_SIZE, PICTURE_SIZE);
    });
  }

  draw({ viewport, sprites, blend }: Stage, scene: Scene): void {
    const { maze, dots, dotsLeft, tour } = scene.game;
    placePicture(this.#picture, viewport, positionOf(scene, 0, blend), tour.light / LIGHT_RADIUS);
    if (dotsLeft > GLINTING_DOTS) return;
    for (const tile of maze.walkable) {
      if (dots[tile] === DOT) sprites.show(centreOf(maze, tile), ['glint', (pen) => paint(pen, GLINT)]);
    }
  }

  /** Beyond the light, a ghost that is hunting is a pair of eyes in its own colour. */
  drawsGhost({ sprites, skin }: Stage, { game }: Scene, index: number, at: Point): boolean {
    const ghost = game.ghosts[index];
    if (game.phase === 'ready' || !isHunting(ghost) || isLit(game, ghost)) return false;
    const { color } = skin.ghosts[index];
    sprites.show(at, [`eyes ${color}`, (pen) => paint(pen, [fill(color, EYES)])]);
    return true;
  }
}
