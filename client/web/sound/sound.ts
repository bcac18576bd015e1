// The page's one audio context, and what the player has chosen to hear and feel.
import type { Events } from '../../../shared/maze-game/events.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { preferences } from '../base/preferences.ts';
import { cueEffects, type Effect, EFFECTS } from './effects.ts';
import { LAYERS, Music } from './music.ts';
import { Synth } from './synth.ts';

/** Any faster, and a replay's effects would be one long buzz. */
const FASTEST_WITH_EFFECTS = 2;

let band: { audio: AudioContext; synth: Synth; music: Music } | undefined;

/** Must be called from a tap or a key: phones refuse to start sound otherwise, and iOS again after a call. */
export function wakeSound(): void {
  if (preferences().muted) return;
  band ??= formBand();
  if (band && band.audio.state !== 'running') band.audio.resume().catch(() => undefined);
}

/** A browser may have no sound, or refuse it. The game is then silent. */
function formBand(): typeof band {
  try {
    const audio = new AudioContext();
    const synth = new Synth(audio);
    synth.prepare([...Object.values(EFFECTS), ...Object.values(LAYERS)]);
    return { audio, synth, music: new Music(synth) };
  } catch {
    return undefined;
  }
}

export function pauseSound(): void {
  band?.audio.suspend().catch(() => undefined);
}

export const playFanfare = (): void => sound(EFFECTS.fanfare);

export const playCount = (): void => sound(EFFECTS.count);

/** The music, the effects and the shake of the tick that the player has just played. */
export function playEffects(game: Game, events: Events): void {
  playMusic(game);
  cueEffects(game, events, soundAndShake);
}

/** The same for a tick of a replay, which never shakes. */
export function playReplayed(game: Game, events: Events, speed: number): void {
  playMusic(game);
  if (speed <= FASTEST_WITH_EFFECTS) cueEffects(game, events, sound);
}

const awakeBand = (): typeof band =>
  band?.audio.state === 'running' && !preferences().muted ? band : undefined;

function playMusic(game: Game): void {
  const awake = awakeBand();
  if (preferences().music) awake?.music.follow(game, awake.audio.currentTime);
}

function sound(effect: Effect, transpose?: number): void {
  const awake = awakeBand();
  awake?.synth.playPhrase(effect, awake.audio.currentTime, transpose);
}

function soundAndShake(effect: Effect, transpose?: number): void {
  sound(effect, transpose);
  if (effect.vibrationMs && preferences().vibration) navigator.vibrate?.(effect.vibrationMs);
}
