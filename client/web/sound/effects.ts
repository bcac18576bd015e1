// Every sound is in one pentatonic scale, so whatever overlaps is in tune.
import {
  ATE_DOT,
  ATE_ENERGIZER,
  ATE_FRUIT,
  ATE_GHOST,
  CLEARED_LEVEL,
  DIED,
  type Events,
  WON_LIFE,
} from '../../../shared/maze-game/events.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { preferences } from '../base/preferences.ts';
import { type Phrase, playPhrase } from './synth.ts';

export { pauseSound, wakeSound } from './synth.ts';

const OPENING: Phrase = {
  wave: 'square',
  pitches: [7, 9, 12, null, 9, 12, 16, null, 14, 19, null, 24],
  noteSeconds: 0.11,
  volume: 0.05,
};
const FANFARE: Phrase = {
  wave: 'square',
  pitches: [12, 16, 19, 24, 19, 28],
  noteSeconds: 0.08,
  volume: 0.06,
};
const COUNT: Phrase = { wave: 'triangle', pitches: [19], noteSeconds: 0.12, volume: 0.2 };

const CHOMP: Phrase = { wave: 'triangle', pitches: [0], noteSeconds: 0.08, volume: 0.16, bend: -3 };
const CHOMP_TUNE = [12, 16, 14, 19, 16, 21, 19, 14];
const DRUM: Phrase = { wave: 'triangle', pitches: [0], noteSeconds: 0.16, volume: 0.14, bend: -2 };
const DRUM_TUNE = [-15, -15, -8, -12];
const SHIVER: Phrase = { wave: 'sine', pitches: [4, 9], noteSeconds: 0.09, volume: 0.09, bend: 7 };

const EFFECTS: readonly [Events, Phrase, vibrationMs: number[]][] = [
  [ATE_ENERGIZER, { wave: 'sawtooth', pitches: [-12], noteSeconds: 0.4, volume: 0.08, bend: 24 }, [25]],
  [
    ATE_GHOST,
    { wave: 'square', pitches: [7, 12, 19, 24], noteSeconds: 0.07, volume: 0.06, bend: 2 },
    [15, 40, 30],
  ],
  [ATE_FRUIT, { wave: 'sine', pitches: [24, 31, 28], noteSeconds: 0.09, volume: 0.2 }, [15]],
  [WON_LIFE, FANFARE, [20, 60, 20]],
  [
    DIED,
    {
      wave: 'sawtooth',
      pitches: [-3, null, null, 16, 14, 9, 7, 2, -3, null, -15],
      noteSeconds: 0.13,
      volume: 0.07,
      bend: -4,
    },
    [160],
  ],
  [
    CLEARED_LEVEL,
    {
      wave: 'square',
      pitches: [12, 14, 16, 19, 16, 19, 21, 24, null, 21, 24, 28],
      noteSeconds: 0.1,
      volume: 0.05,
    },
    [30, 60, 30, 60, 90],
  ],
];

export const playFanfare = (): void => playPhrase(FANFARE);

export const playCount = (): void => playPhrase(COUNT);

/** The sound and the shake of the tick that has just been played. */
export function playEffects(game: Game, events: Events): void {
  if (game.tick === 1) playPhrase(OPENING);
  if (game.phase === 'playing') keepTime(game);
  if (events & ATE_DOT) playPhrase(CHOMP, CHOMP_TUNE[game.dotsLeft % CHOMP_TUNE.length]);
  for (const [event, phrase, vibrationMs] of EFFECTS) {
    if (!(events & event)) continue;
    // Each ghost of a streak sounds higher than the last.
    playPhrase(phrase, event === ATE_GHOST ? [0, 0, 2, 4, 7][game.captures] : 0);
    if (preferences().vibration) navigator.vibrate?.(vibrationMs);
  }
}

/** A drum that quickens as the dots run out, and gives way to a shiver during fright. */
function keepTime({ tick, frightTicks, dotsLeft, maze }: Game): void {
  const beatTicks = frightTicks > 0 ? 12 : 16 + 4 * Math.ceil((3 * dotsLeft) / maze.dotCount);
  if (tick % beatTicks !== 0) return;
  if (frightTicks > 0) playPhrase(SHIVER);
  else playPhrase(DRUM, DRUM_TUNE[(tick / beatTicks) % DRUM_TUNE.length]);
}
