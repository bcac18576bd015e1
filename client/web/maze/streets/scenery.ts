import type { Point } from '../../../../shared/maze-game/maze.ts';
import { stageOf } from '../../../../shared/maze-game/tour/stages.ts';
import type { Scene } from '../scene.ts';
import type { Scenery, Stage } from '../stage.ts';
import type { Viewport } from '../viewport.ts';
import { layCurrents } from './currents.ts';
import { drawGates } from './gates.ts';
import { Night } from './night.ts';
import { Rockets } from './rockets.ts';
import './scenery.css';

/** What a stage's street brings to its maze. `layer` lies over the board, and under the actors. */
export function createScenery(layer: HTMLElement, viewport: Viewport): Scenery {
  const { currents, gates, rockets, isDark } = stageOf(viewport.maze);
  layCurrents(layer, viewport, currents);
  const night = isDark ? new Night(layer) : undefined;
  const fireworks = new Rockets(layer, viewport, rockets, gates.length);
  return {
    drawsEnergizers: rockets.length > 0,
    draw(stage: Stage, scene: Scene) {
      night?.draw(stage, scene);
      drawGates(stage, scene.game, gates);
      fireworks.draw(stage, scene);
    },
    drawsGhost: (stage: Stage, scene: Scene, index: number, at: Point) =>
      night?.drawsGhost(stage, scene, index, at) ?? false,
  };
}
