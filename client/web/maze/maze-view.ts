import { customElement } from 'lit/decorators.js';
import type { Direction } from '../../../shared/maze-game/direction.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { currentSkin } from '../settings/skins.ts';
import { wallColor } from './art/palette.ts';
import { Board } from './board.ts';
import { drawScene } from './draw-scene.ts';
import type { Scene } from './scene.ts';
import { createStage, type Stage } from './stage.ts';
import { fitViewport, toCanvas, toMazeDirection, toScreenDirection } from './viewport.ts';
import './maze-view.css';

export const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

const layer = (className: string): HTMLElement => Object.assign(document.createElement('div'), { className });

/** Draws a scene as large as its box allows. Its owner calls `draw` once a frame. */
@customElement('maze-view')
export class MazeView extends HTMLElement {
  /** Draws more, between the dots and the actors. */
  underlay?: (stage: Stage, scene: Scene) => void;

  // From back to front: the light behind the walls, with its ripple; the board; the actors.
  readonly #frame = layer('');
  readonly #light = layer('light');
  readonly #ripple = layer('ripple');
  readonly #boardCanvas = document.createElement('canvas');
  readonly #actorCanvas = document.createElement('canvas');
  readonly #resizes = new ResizeObserver(() => this.#refit());

  #layers?: { board: Board; stage: Stage };
  #scene?: Scene;
  #rival?: Scene;
  #shown = { dotsLeft: 0, level: 0, phase: '', ateEnergizerAt: -Infinity };

  connectedCallback(): void {
    this.#light.append(this.#ripple);
    this.#frame.append(this.#light, this.#boardCanvas, this.#actorCanvas);
    this.append(this.#frame);
    this.#resizes.observe(this);
    // A phone may take a canvas's memory back while the app is in the background.
    for (const canvas of [this.#boardCanvas, this.#actorCanvas]) {
      canvas.addEventListener('contextrestored', () => {
        this.#layers = undefined;
        this.#refit();
      });
    }
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
  }

  draw(scene: Scene, blend = 1, rival?: Scene): void {
    if (scene !== this.#scene)
      this.#shown = { dotsLeft: -1, level: 0, phase: '', ateEnergizerAt: scene.ateEnergizerAt };
    this.#scene = scene;
    this.#rival = rival;
    const viewport = this.#layers?.stage.viewport;
    if (viewport?.maze !== scene.game.maze || viewport.pixelRatio !== devicePixelRatio) this.#fit(scene.game);
    if (!this.#layers) return;

    const { board, stage } = this.#layers;
    this.#updateBoard(board, stage, scene);
    stage.blend = blend;
    stage.skin = currentSkin();
    stage.calm = REDUCED_MOTION.matches;
    stage.pen.resetTransform();
    stage.pen.clearRect(0, 0, stage.viewport.width, stage.viewport.height);
    this.underlay?.(stage, scene);
    drawScene(stage, scene, board.energizers, rival);
  }

  /** The way through the maze that a direction on the screen stands for. */
  toMaze(direction: Direction): Direction {
    return this.#layers ? toMazeDirection(this.#layers.stage.viewport, direction) : direction;
  }

  toScreen(direction: Direction): Direction {
    return this.#layers ? toScreenDirection(this.#layers.stage.viewport, direction) : direction;
  }

  #refit(): void {
    if (!this.#scene) return;
    this.#fit(this.#scene.game);
    this.draw(this.#scene, 1, this.#rival);
  }

  /** Gives each canvas exactly one pixel for each of the screen's. */
  #fit({ maze }: Game): void {
    const viewport = fitViewport(maze, this.clientWidth, this.clientHeight, devicePixelRatio);
    const { pixelRatio, tileSize, turned } = viewport;
    const old = this.#layers?.stage.viewport;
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
    const [boardPen, actorPen] = [this.#boardCanvas, this.#actorCanvas].map((canvas) => {
      canvas.width = viewport.width;
      canvas.height = viewport.height;
      return canvas.getContext('2d') as CanvasRenderingContext2D;
    });
    this.#layers = {
      board: new Board(boardPen, viewport),
      stage: createStage(actorPen, viewport, currentSkin()),
    };
    this.#shown.dotsLeft = -1;
  }

  #updateBoard(board: Board, { viewport }: Stage, { game, ateEnergizerAt }: Scene): void {
    const shown = this.#shown;
    if (shown.dotsLeft !== game.dotsLeft || shown.level !== game.level) board.showDots(game.dots);
    if (shown.level !== game.level) this.#frame.style.color = wallColor(game.level);
    if (shown.phase !== game.phase) this.#frame.className = game.phase;
    if (shown.ateEnergizerAt !== ateEnergizerAt && !REDUCED_MOTION.matches) {
      const { x, y } = toCanvas(viewport, game.player);
      this.#ripple.style.translate = `${x / devicePixelRatio}px ${y / devicePixelRatio}px`;
      this.#ripple.animate(
        { scale: [0, viewport.height / devicePixelRatio / 36] },
        { duration: 900, easing: 'ease-out' },
      );
    }
    shown.dotsLeft = game.dotsLeft;
    shown.level = game.level;
    shown.phase = game.phase;
    shown.ateEnergizerAt = ateEnergizerAt;
  }
}
