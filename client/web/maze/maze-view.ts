import { customElement } from 'lit/decorators/custom-element.js';
import type { Direction } from '../../../shared/maze-game/direction.ts';
import { RUSH, TOUR } from '../../../shared/maze-game/run.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { currentSkin } from '../art/skins.ts';
import { type Skin, wallIn } from '../art/skin.ts';
import { Board } from './board.ts';
import { drawScene } from './draw-scene.ts';
import type { Scene } from './scene.ts';
import { Sprites } from './sprites.ts';
import type { Scenery, SceneryModule, Stage } from './stage.ts';
import { fitViewport, toCanvas, toMazeDirection, toScreenDirection, type Viewport } from './viewport.ts';
import './maze-view.css';

export const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

const layer = (className: string): HTMLElement => Object.assign(document.createElement('div'), { className });

function addCanvas(parent: HTMLElement, { width, height }: Viewport): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return parent.appendChild(canvas).getContext('2d') as CanvasRenderingContext2D;
}

/** Draws a scene as large as its box allows. Its owner calls `draw` once a frame. */
@customElement('maze-view')
export class MazeView extends HTMLElement {
  /** Draws more over the board, with the actors in front. The canvas for it is made when it is first needed. */
  underlay?: (pen: CanvasRenderingContext2D, stage: Stage, scene: Scene) => void;

  // From back to front: the light behind the walls, with its ripple; the board; the actors.
  readonly #frame = layer('');
  readonly #light = layer('light');
  readonly #ripple = layer('ripple');
  readonly #canvases = layer('canvases');
  readonly #actors = layer('actors');
  readonly #resizes = new ResizeObserver(() => this.#refit());

  #layers?: {
    viewport: Viewport;
    board: Board;
    sprites: Sprites;
    scenery?: Scenery;
    underlayPen?: CanvasRenderingContext2D;
  };
  /** Asking the browser in every frame is slow, so each scene asks once. */
  #calm = false;
  #skin?: Skin;
  #scene?: Scene;
  #rival?: Scene;
  #shown = { dotsLeft: 0, level: 0, wall: '', phase: '', ateEnergizerAt: -Infinity };

  connectedCallback(): void {
    this.#light.append(this.#ripple);
    this.#frame.append(this.#light, this.#canvases, this.#actors);
    this.append(this.#frame);
    this.#resizes.observe(this);
    // A phone may take a canvas's memory back while the app is in the background.
    const redraw = (): void => {
      this.#layers = undefined;
      this.#refit();
    };
    this.#frame.addEventListener('contextrestored', redraw, { capture: true });
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
  }

  draw(scene: Scene, blend = 1, rival?: Scene): void {
    if (scene !== this.#scene) {
      this.#shown = { dotsLeft: -1, level: 0, wall: '', phase: '', ateEnergizerAt: scene.ateEnergizerAt };
      this.#calm = REDUCED_MOTION.matches;
    }
    this.#scene = scene;
    this.#rival = rival;
    const fitted = this.#layers?.viewport;
    if (fitted?.maze !== scene.game.maze || fitted.pixelRatio !== devicePixelRatio) this.#fit(scene.game);
    if (!this.#layers) return;

    const { viewport, board, sprites, scenery } = this.#layers;
    const skin = currentSkin();
    if (skin !== this.#skin) sprites.forgetLooks();
    this.#skin = skin;
    const stage = { sprites, viewport, blend, scenery, skin, calm: this.#calm };
    this.#updateBoard(board, stage, scene);
    sprites.beginFrame();
    drawScene(stage, scene, board.energizers, rival);
    this.underlay?.((this.#layers.underlayPen ??= addCanvas(this.#canvases, viewport)), stage, scene);
  }

  /** The way through the maze that a direction on the screen stands for. */
  toMaze(direction: Direction): Direction {
    return this.#layers ? toMazeDirection(this.#layers.viewport, direction) : direction;
  }

  toScreen(direction: Direction): Direction {
    return this.#layers ? toScreenDirection(this.#layers.viewport, direction) : direction;
  }

  /** Of three heights in the box, from 0 at its top to 1, the farthest from every actor. */
  findClearing(): number {
    const viewport = this.#layers?.viewport;
    const actors = this.#scene?.actors;
    if (!viewport || !actors) return 0.5;
    const heights = actors.map((actor) => toCanvas(viewport, actor).y / viewport.height);
    const room = (at: number): number => Math.min(...heights.map((height) => Math.abs(height - at)));
    return [0.5, 0.14, 0.86].reduce((best, at) => (room(at) > room(best) ? at : best));
  }

  #refit(): void {
    if (!this.#scene) return;
    this.#fit(this.#scene.game);
    this.draw(this.#scene, 1, this.#rival);
  }

  /** Gives each canvas exactly one pixel for each of the screen's. */
  #fit({ maze, rules }: Game): void {
    const viewport = fitViewport(maze, this.clientWidth, this.clientHeight, devicePixelRatio);
    const { pixelRatio, tileSize, turned } = viewport;
    const old = this.#layers?.viewport;
    if (
      old?.maze === maze &&
      old.pixelRatio === pixelRatio &&
      old.tileSize === tileSize &&
      old.turned === turned
    )
      return;
    this.#layers = undefined;
    if (viewport.width === 0) return;

    this.#frame.style.width = `${viewport.width / pixelRatio}px`;
    this.#frame.style.height = `${viewport.height / pixelRatio}px`;
    this.#canvases.replaceChildren();
    this.#actors.replaceChildren();
    const board = new Board(addCanvas(this.#canvases, viewport), viewport);
    const sprites = new Sprites(addCanvas(this.#actors, viewport), viewport);
    this.#layers = { viewport, board, sprites };
    this.#shown.dotsLeft = -1;
    if (rules.name === TOUR) void this.#addScenery(viewport, import('./streets/scenery.ts'));
    if (rules.name === RUSH) void this.#addScenery(viewport, import('./rush/scenery.ts'));
  }

  async #addScenery(viewport: Viewport, module: Promise<SceneryModule>): Promise<void> {
    // Where the network went before it was cached, the game is played without it.
    const loaded = await module.catch(() => undefined);
    if (!loaded || this.#layers?.viewport !== viewport) return;
    this.#layers.scenery = loaded.createScenery(this.#canvases, viewport);
    this.#refit();
  }

  #updateBoard(board: Board, { viewport, calm, skin }: Stage, { game, ateEnergizerAt }: Scene): void {
    const shown = this.#shown;
    const wall = wallIn(skin, game.level);
    if (shown.dotsLeft !== game.dotsLeft || shown.level !== game.level) board.showDots(game.dots);
    if (shown.wall !== wall) this.#frame.style.color = wall;
    if (shown.phase !== game.phase) this.#frame.className = game.phase;
    if (shown.ateEnergizerAt !== ateEnergizerAt && !calm) {
      const { x, y } = toCanvas(viewport, game.player);
      this.#ripple.style.translate = `${x / devicePixelRatio}px ${y / devicePixelRatio}px`;
      this.#ripple.animate(
        { scale: [0, viewport.height / devicePixelRatio / 36] },
        { duration: 900, easing: 'ease-out' },
      );
    }
    shown.dotsLeft = game.dotsLeft;
    shown.level = game.level;
    shown.wall = wall;
    shown.phase = game.phase;
    shown.ateEnergizerAt = ateEnergizerAt;
  }
}
