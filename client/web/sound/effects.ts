// Every sound is in the music's pentatonic scale, so whatever overlaps is in tune. None goes below
// pitch 3, which is 311 Hz: a phone's speaker gives next to nothing under 300.
import { LAST_SECONDS, ticksLeft } from '../../../shared/maze-game/clock.ts';
import {
  ATE_DOT,
  ATE_ENERGIZER,
  ATE_FRUIT,
  ATE_GHOST,
  BROKE_GATE,
  BURST_ROCKET,
  CLEARED_LEVEL,
  DIED,
  type Events,
  LIT_ROCKET,
  RAISED_MULTIPLIER,
  REFILLED_HALF,
  SHUT_GATE,
  WON_LIFE,
} from '../../../shared/maze-game/events.ts';
import { type Game, TICKS_PER_SECOND } from '../../../shared/maze-game/state.ts';
import type { Phrase } from './synth.ts';

/** A phrase, and the vibration that goes with it. */
export interface Effect extends Phrase {
  vibrationMs?: number[];
}

export const EFFECTS = {
  opening: {
    wave: 'square',
    pitches: [7, 9, 12, null, 9, 12, 16, null, 14, 19, null, 24],
    noteSeconds: 0.11,
    volume: 0.05,
  },
  count: { wave: 'triangle', pitches: [19], noteSeconds: 0.12, volume: 0.2 },
  fanfare: {
    wave: 'square',
    pitches: [12, 16, 19, 24, 19, 28],
    noteSeconds: 0.08,
    volume: 0.06,
    vibrationMs: [20, 60, 20],
  },
  chomp: { wave: 'triangle', pitches: [12], noteSeconds: 0.07, volume: 0.1, bend: -3 },
  energizer: { wave: 'sawtooth', pitches: [4], noteSeconds: 0.4, volume: 0.08, bend: 20, vibrationMs: [25] },
  frightEnding: { wave: 'sine', pitches: [16, 21], noteSeconds: 0.09, volume: 0.1, bend: 7 },
  capture: {
    wave: 'square',
    pitches: [7, 12, 19, 24],
    noteSeconds: 0.07,
    volume: 0.06,
    bend: 2,
    vibrationMs: [15, 40, 30],
  },
  fruit: { wave: 'sine', pitches: [24, 31, 28], noteSeconds: 0.09, volume: 0.16, vibrationMs: [15] },
  caught: {
    wave: 'sawtooth',
    pitches: [9, null, null, 28, 26, 21, 19, 14, 9, null, 7],
    noteSeconds: 0.13,
    volume: 0.07,
    bend: -4,
    vibrationMs: [160],
  },
  cleared: {
    wave: 'square',
    pitches: [12, 14, 16, 19, 16, 19, 21, 24, null, 21, 24, 28],
    noteSeconds: 0.1,
    volume: 0.05,
    vibrationMs: [30, 60, 30, 60, 90],
  },
  multiplier: {
    wave: 'square',
    pitches: [12, 19, 24],
    noteSeconds: 0.07,
    volume: 0.05,
    vibrationMs: [15, 30, 15],
  },
  refill: {
    wave: 'triangle',
    pitches: [12, 14, 16, 19, 21, 24, 26, 28],
    noteSeconds: 0.04,
    volume: 0.14,
    vibrationMs: [40],
  },
  latch: { wave: 'square', pitches: [9, 4], noteSeconds: 0.04, volume: 0.05 },
  slam: {
    wave: 'sawtooth',
    pitches: [16, 28, 24],
    noteSeconds: 0.08,
    volume: 0.07,
    bend: -9,
    vibrationMs: [35],
  },
  fuse: { wave: 'sine', pitches: [16], noteSeconds: 0.38, volume: 0.1, bend: 17 },
  burst: {
    wave: 'sawtooth',
    pitches: [16, 31, 26, 33, 28],
    noteSeconds: 0.05,
    volume: 0.06,
    bend: -12,
    vibrationMs: [30],
  },
  second: { wave: 'square', pitches: [19], noteSeconds: 0.14, volume: 0.08, vibrationMs: [20] },
  bell: {
    wave: 'triangle',
    pitches: [28, 28, 24],
    noteSeconds: 0.4,
    volume: 0.2,
    vibrationMs: [80, 60, 240],
  },
} satisfies Record<string, Effect>;

const ON_EVENTS: readonly { event: Events; effect: Effect; transpose?: (game: Game) => number }[] = [
  {
    event: ATE_DOT,
    effect: EFFECTS.chomp,
    transpose: ({ dotsLeft }) => CHOMP_TUNE[dotsLeft % CHOMP_TUNE.length],
  },
  { event: ATE_ENERGIZER, effect: EFFECTS.energizer },
  { event: ATE_GHOST, effect: EFFECTS.capture, transpose: ({ captures }) => climb(captures - 1) },
  { event: ATE_FRUIT, effect: EFFECTS.fruit },
  { event: WON_LIFE, effect: EFFECTS.fanfare },
  { event: DIED, effect: EFFECTS.caught },
  { event: CLEARED_LEVEL, effect: EFFECTS.cleared },
  {
    event: RAISED_MULTIPLIER,
    effect: EFFECTS.multiplier,
    transpose: ({ rush }) => climb(rush.multiplier - 2),
  },
  { event: SHUT_GATE, effect: EFFECTS.latch },
  { event: BROKE_GATE, effect: EFFECTS.slam },
  { event: LIT_ROCKET, effect: EFFECTS.fuse },
  { event: BURST_ROCKET, effect: EFFECTS.burst },
  { event: REFILLED_HALF, effect: EFFECTS.refill },
];

const CHOMP_TUNE = [0, 4, 2, 7, 4, 9, 7, 2];
const LADDER = [0, 2, 4, 7, 9, 12];
const FRIGHT_WARNING_TICKS = 90;
const TICKS_PER_WARNING = 15;

/** The transposition that makes each of a series sound higher than the last. */
const climb = (rung: number): number => LADDER[Math.min(Math.max(rung, 0), LADDER.length - 1)];

/** Calls `play` with each effect of the tick that has just been played. */
export function cueEffects(
  game: Game,
  events: Events,
  play: (effect: Effect, transpose?: number) => void,
): void {
  const { tick, phase, frightTicks } = game;
  if (tick === 1) play(EFFECTS.opening);
  for (const { event, effect, transpose } of ON_EVENTS) if (events & event) play(effect, transpose?.(game));

  const isFrightEnding = phase === 'playing' && frightTicks > 0 && frightTicks <= FRIGHT_WARNING_TICKS;
  if (isFrightEnding && frightTicks % TICKS_PER_WARNING === 0) play(EFFECTS.frightEnding);

  const seconds = (ticksLeft(game) ?? Infinity) / TICKS_PER_SECOND;
  if (seconds === 0) play(EFFECTS.bell);
  else if (seconds <= LAST_SECONDS && Number.isInteger(seconds)) play(EFFECTS.second, seconds <= 3 ? 5 : 0);
}
