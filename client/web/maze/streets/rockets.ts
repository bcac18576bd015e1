import { centreOf, NO_DOT, type Point, type Tile } from '../../../../shared/maze-game/maze.ts';
import type { Game } from '../../../../shared/maze-game/state.ts';
import { BLOOM_RADIUS, BLOOM_TICKS } from '../../../../shared/maze-game/tour/rockets.ts';
import { ghostPoints } from '../../../../shared/maze-game/tour/scoring.ts';
import { formatNumber } from '../../../../shared/words/numbers.ts';
import { fill, line, paint, shine } from '../../art/drawing.ts';
import { CREAM, CYAN, GOLD, LIME, ORANGE, PINK, RED } from '../../art/palette.ts';
import { POP_UP_TICKS, popUp } from '../draw-scene.ts';
import type { Scene } from '../scene.ts';
import type { Stage } from '../stage.ts';
import type { Viewport } from '../viewport.ts';
import { addPicture, placePicture } from './place.ts';

const ROCKET = [
  line(CREAM, 1.2, 'M0 4V9.5'),
  fill(RED, 'M-3.2-3.5h6.4v8.5h-6.4Z'),
  line(CREAM, 1.3, 'M-2.5 .2 2.5-1.2M-2.5 3.2 2.5 1.8'),
  fill(GOLD, 'M-4.8-3.2 0-10l4.8 6.8Z'),
];
const SPARK = [line(GOLD, 1.5, 'M-4.5 9h9M-3 6 3 12M3 6-3 12')];

const BLOOM_SIZE = 256;
const BLOOM_COLORS = [PINK, CYAN, LIME, ORANGE];
const RAYS = 18;

/** A ghost that a burst has caught. */
interface Catch {
  at: Point;
  tick: number;
  points: number;
}

export class Rockets {
  readonly #layer: HTMLElement;
  readonly #viewport: Viewport;
  readonly #tiles: readonly Tile[];
  readonly #firstTimer: number;
  /** By rocket, for as long as it is in bloom. */
  readonly #blooms = new Map<number, HTMLCanvasElement>();
  #seen?: { game: Game; wereOut: boolean[]; catches: Catch[] };

  constructor(layer: HTMLElement, viewport: Viewport, tiles: readonly Tile[], firstTimer: number) {
    this.#layer = layer;
    this.#viewport = viewport;
    this.#tiles = tiles;
    this.#firstTimer = firstTimer;
  }

  draw(stage: Stage, { game }: Scene): void {
    if (this.#tiles.length === 0) return;
    this.#tiles.forEach((tile, rocket) => {
      const at = centreOf(game.maze, tile);
      const timer = game.phase === 'over' ? 0 : game.tour.timers[this.#firstTimer + rocket];
      const isAlight = timer > BLOOM_TICKS;
      this.#drawBloom(stage, rocket, at, isAlight ? 0 : timer);
      if (!isAlight && game.dots[tile] === NO_DOT) return;
      stage.sprites.show(at, [
        `rocket ${isAlight}`,
        (pen) => {
          shine(pen);
          pen.rotate(0.4);
          paint(pen, isAlight ? [...ROCKET, ...SPARK] : ROCKET);
        },
      ]);
    });
    for (const { at, tick, points } of this.#noteCatches(game))
      popUp(stage, at, formatNumber(points), CYAN, game.tick - tick);
  }

  #drawBloom({ calm }: Stage, rocket: number, at: Point, ticksLeft: number): void {
    let bloom = this.#blooms.get(rocket);
    if (ticksLeft === 0) {
      bloom?.remove();
      this.#blooms.delete(rocket);
      return;
    }
    const color = BLOOM_COLORS[rocket % BLOOM_COLORS.length];
    bloom ??= addPicture(this.#layer, 'bloom', BLOOM_SIZE, (pen) => paintBloom(pen, color));
    this.#blooms.set(rocket, bloom);
    const left = ticksLeft / BLOOM_TICKS;
    const radius = BLOOM_RADIUS * (calm ? 1 : 1 - 0.7 * left ** 6);
    placePicture(bloom, this.#viewport, at, radius / (BLOOM_SIZE / 2));
    bloom.style.opacity = String(Math.min(1, 2.5 * left));
  }

  /** The rules make no pause for these, so their points rise from where each ghost was. */
  #noteCatches(game: Game): Catch[] {
    const seen = this.#seen?.game === game ? this.#seen : { game, wereOut: [], catches: [] };
    const caught = game.ghosts.filter(({ mode }, index) => mode === 'returning' && seen.wereOut[index]);
    const fresh = (game.phase === 'capture' ? [] : caught).map(({ x, y }, nth) => ({
      at: { x, y },
      tick: game.tick,
      points: ghostPoints(Math.max(0, game.captures - caught.length + nth)),
    }));
    const catches = [...seen.catches.filter(({ tick }) => game.tick - tick < POP_UP_TICKS), ...fresh];
    this.#seen = { game, wereOut: game.ghosts.map(({ mode }) => mode !== 'returning'), catches };
    return catches;
  }
}

function paintBloom(pen: CanvasRenderingContext2D, color: string): void {
  const radius = BLOOM_SIZE / 2;
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  glow.addColorStop(0, `${CREAM}90`);
  glow.addColorStop(0.25, `${color}40`);
  glow.addColorStop(0.9, `${color}28`);
  glow.addColorStop(1, `${color}00`);
  pen.fillStyle = glow;
  pen.fillRect(-radius, -radius, BLOOM_SIZE, BLOOM_SIZE);
  pen.lineCap = 'round';
  for (let ray = 0; ray < RAYS; ray++) {
    paint(pen, [line(color, 4, 'M64 0H104'), line(CREAM, 7, 'M118 0h1')]);
    pen.rotate(Math.PI / RAYS);
    paint(pen, [line(GOLD, 3, 'M26 0H58'), line(color, 6, 'M80 0h1')]);
    pen.rotate(Math.PI / RAYS);
  }
}
