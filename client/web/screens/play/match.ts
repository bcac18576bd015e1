import type { Direction } from '../../../../shared/maze-game/direction.ts';
import type { Events } from '../../../../shared/maze-game/events.ts';
import { advance, isFinished, type Playback, startPlayback } from '../../../../shared/maze-game/playback.ts';
import { record, type Recording, resumeRecording, toRun } from '../../../../shared/maze-game/recording.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { advanceScene, createScene, type Scene } from '../../maze/scene.ts';
import type { Plan } from './plan.ts';

/** Two quick presses between ticks both count, a tick apart. More would only lag. */
const MOST_QUEUED_TURNS = 2;

/** A game in the player's hands: its recording, and the rival's run kept in step with it. */
export class Match {
  readonly plan: Plan;
  readonly scene: Scene;
  /** An interrupted game comes back paused. */
  readonly startsPaused: boolean;
  /** The player chose to leave it unfinished. */
  isLeft = false;
  readonly #recording: Recording;
  #turns: Direction[] = [];
  #scoreBefore: number;
  #rival?: { playback: Playback; scene: Scene };

  /** `soFar` has no ticks for a new game. */
  constructor(plan: Plan, soFar: Run, startsPaused = false) {
    this.startsPaused = startsPaused;
    this.plan = plan;
    this.#recording = resumeRecording(soFar);
    this.scene = createScene(this.#recording.game);
    this.#scoreBefore = soFar.score;
    void (plan.rival?.run ?? plan.occasion?.attempt?.rivalRun)?.then((run) => run && this.#addRival(run));
  }

  get run(): Run {
    return toRun(this.#recording);
  }

  get mayRelax(): boolean {
    return this.plan.occasion?.attempt?.mayRelax ?? true;
  }

  /** Some of it has been played at the relaxed pace. */
  get isRelaxed(): boolean {
    return this.#recording.relaxed === true;
  }

  /** The turn that will be taken as soon as it can be. */
  get bufferedTurn(): Direction | null {
    return this.#turns.at(-1) ?? this.scene.game.player.turn;
  }

  /** The rival, for as long as its run lasts. */
  get rivalScene(): Scene | undefined {
    return this.#rival && !isFinished(this.#rival.playback) ? this.#rival.scene : undefined;
  }

  /** What the rival had at this tick, once its run has arrived. */
  get rivalScore(): number | undefined {
    return this.#rival?.scene.game.score;
  }

  /** Whether the last tick took the player's score to this one, or past it. */
  justReached(score: number): boolean {
    return this.#scoreBefore < score && this.scene.game.score >= score;
  }

  steer(direction: Direction): void {
    if (direction !== this.bufferedTurn) this.#turns = [...this.#turns, direction].slice(-MOST_QUEUED_TURNS);
  }

  tick(isRelaxed = false): Events {
    if (isRelaxed) this.#recording.relaxed = true;
    const rival = this.#rival;
    this.#scoreBefore = this.scene.game.score;
    if (rival) advanceScene(rival.scene, () => advance(rival.playback, 1));
    return advanceScene(this.scene, () => record(this.#recording, this.#turns.shift() ?? null));
  }

  #addRival(run: Run): void {
    const playback = startPlayback(run);
    advance(playback, this.scene.game.tick);
    this.#rival = { playback, scene: createScene(playback.game) };
  }
}
