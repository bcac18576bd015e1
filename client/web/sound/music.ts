import type { Game } from '../../../shared/maze-game/state.ts';
import { type Mood, moodOf } from './mood.ts';
import type { Instrument, Synth } from './synth.ts';
import { accompaniment, MELODY, type Part, STEPS_PER_BAR } from './tune.ts';

export interface Layer extends Instrument {
  part: Part;
  isHeard(mood: Mood): boolean;
}

const always = (): boolean => true;

export const LAYERS = {
  /** The only sound below 300 Hz. It gives headphones some body, and says nothing that `pluck` does not. */
  floor: { wave: 'triangle', volume: 0.035, part: accompaniment('0-.0.02.', -2), isHeard: always },
  pluck: { wave: 'triangle', volume: 0.07, part: accompaniment('0..2..0.1..2..1.'), isHeard: always },
  melody: {
    wave: 'square',
    volume: 0.03,
    part: MELODY,
    isHeard: (mood) => !mood.isHunting && !mood.isFinale,
  },
  blocks: {
    wave: 'sine',
    volume: 0.05,
    bend: -12,
    part: accompaniment('..2...2...2..22.', 2),
    isHeard: (mood) => mood.urgency >= 0.5 || mood.multiplier >= 3,
  },
  chase: {
    wave: 'sawtooth',
    volume: 0.03,
    part: accompaniment('0102010201020121'),
    isHeard: (mood) => mood.tilesToDanger <= 9,
  },
  heartbeat: {
    wave: 'sine',
    volume: 0.12,
    bend: -12,
    part: accompaniment('00..00..00..00..', 1),
    isHeard: (mood) => mood.tilesToDanger <= 4,
  },
  hunt: {
    wave: 'triangle',
    volume: 0.08,
    part: accompaniment('012.210.0122.21.', 1),
    isHeard: (mood) => mood.isHunting,
  },
  finale: {
    wave: 'square',
    volume: 0.03,
    part: accompaniment('0.001.112.222121', 1),
    isHeard: (mood) => mood.isFinale,
  },
} satisfies Record<string, Layer>;

const CALM_BEATS_PER_MINUTE = 116;
const URGENT_BEATS_PER_MINUTE = 156;
const STEPS_PER_BEAT = 4;
/** Notes are set on the audio clock this far ahead, so that a late frame does not bend the rhythm. */
const LOOKAHEAD_SECONDS = 0.1;

/** Plays the tune for as long as it is given ticks. Most of them cost one comparison. */
export class Music {
  readonly #synth: Pick<Synth, 'playNote'>;
  #step = 0;
  #stepTime = -Infinity;
  #stepSeconds = 0;
  #heard: Layer[] = [];

  constructor(synth: Pick<Synth, 'playNote'>) {
    this.#synth = synth;
  }

  /** Call after each tick, with the time on the synth's clock. It rests while the actors do. */
  follow(game: Game, now: number): void {
    if (game.tick === 1) this.#step = 0;
    if (game.phase !== 'playing' && game.phase !== 'capture') return;
    if (this.#stepTime < now - LOOKAHEAD_SECONDS) this.#comeBackIn(now);
    while (this.#stepTime < now + LOOKAHEAD_SECONDS) {
      if (this.#step % STEPS_PER_BEAT === 0) this.#takeMood(moodOf(game));
      if (this.#stepTime >= now) this.#playStep();
      this.#stepTime += this.#stepSeconds;
      this.#step = (this.#step + 1) % MELODY.length;
    }
  }

  #comeBackIn(now: number): void {
    this.#step -= this.#step % STEPS_PER_BAR;
    this.#stepTime = now;
  }

  #takeMood(mood: Mood): void {
    const tempo = CALM_BEATS_PER_MINUTE + mood.urgency * (URGENT_BEATS_PER_MINUTE - CALM_BEATS_PER_MINUTE);
    this.#stepSeconds = 60 / tempo / STEPS_PER_BEAT;
    this.#heard = Object.values<Layer>(LAYERS).filter((layer) => layer.isHeard(mood));
  }

  #playStep(): void {
    for (const layer of this.#heard) {
      const note = layer.part[this.#step];
      if (note) this.#synth.playNote(layer, note.pitch, this.#stepTime, note.steps * this.#stepSeconds);
    }
  }
}
