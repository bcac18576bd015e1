import { DOT, centreOf } from '../../../../shared/maze-game/maze.ts';
import { halfOf } from '../../../../shared/maze-game/rush/halves.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { circle, line, paint } from '../../art/drawing.ts';
import { CREAM, GOLD } from '../../art/palette.ts';
import type { Scene } from '../scene.ts';
import type { Scenery, Stage } from '../stage.ts';
import type { Viewport } from '../viewport.ts';
import { Lights } from './lights.ts';
import { PopUps } from './pop-ups.ts';

/** A half with this few dots has them ringed, since one that was missed is hard to find in a hurry. */
const FEW_DOTS = 4;
const STRAY_RING = [line(GOLD, 1.4, circle(0, 0, 5))];

/** What Rush adds to its maze. `layer` lies over the board, and under the actors. */
export function createScenery(layer: HTMLElement, viewport: Viewport): Scenery {
  const lights = new Lights(layer, viewport);
  let popUps: PopUps | undefined;
  return {
    drawsEnergizers: false,
    draw(stage: Stage, scene: Scene) {
      // A replay that has been moved to another moment is a new scene, in which nothing has just happened.
      if (popUps?.scene !== scene) popUps = new PopUps(scene);
      lights.show(stage, scene);
      ringStrays(stage, scene.game);
      ringDazedPlayer(stage, scene.game);
      popUps.draw(stage);
    },
    drawsGhost: () => false,
  };
}

function ringStrays({ sprites }: Stage, { maze, dots, rush }: Game): void {
  const isNearlyClear = (count: number): boolean => count > 0 && count <= FEW_DOTS;
  const halves = { left: isNearlyClear(rush.leftDots), right: isNearlyClear(rush.rightDots) };
  if (!halves.left && !halves.right) return;
  for (const tile of maze.walkable) {
    if (dots[tile] === DOT && halves[halfOf(maze, tile)])
      sprites.show(centreOf(maze, tile), ['stray', (pen) => paint(pen, STRAY_RING)]);
  }
}

/** After being caught, a ring closes on the player, who moves again when it has. */
function ringDazedPlayer({ sprites, calm }: Stage, { player, phase }: Game): void {
  if (player.stallTicks === 0 || phase !== 'playing') return;
  const radius = calm ? 16 : 12 + player.stallTicks / 4;
  sprites.sketch(player, (pen) => paint(pen, [line(CREAM, 1.6, circle(0, 0, radius))]));
}
