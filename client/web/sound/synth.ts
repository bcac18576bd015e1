import { preferences } from '../settings/preferences.ts';

/** Notes one after another. Pitches are in semitones from middle C, and `null` is a rest. */
export interface Phrase {
  wave: OscillatorType;
  pitches: readonly (number | null)[];
  noteSeconds: number;
  volume: number;
  /** Each note bends by this many semitones as it sounds. */
  bend?: number;
}

const MIDDLE_C_HZ = 261.63;
const hertz = (pitch: number): number => MIDDLE_C_HZ * 2 ** (pitch / 12);

let context: AudioContext | undefined;

/** Must be called from a tap or a key: phones refuse to start sound otherwise, and iOS again after a call. */
export function wakeSound(): void {
  if (preferences().muted) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

export function pauseSound(): void {
  context?.suspend().catch(() => undefined);
}

export function playPhrase({ wave, pitches, noteSeconds, volume, bend = 0 }: Phrase, transpose = 0): void {
  if (context?.state !== 'running' || preferences().muted) return;
  const voice = new OscillatorNode(context, { type: wave });
  const envelope = new GainNode(context, { gain: 0 });
  let time = context.currentTime;
  voice.connect(envelope).connect(context.destination);
  voice.start(time);
  for (const pitch of pitches) {
    const end = time + noteSeconds;
    if (pitch !== null) {
      voice.frequency.setValueAtTime(hertz(pitch + transpose), time);
      voice.frequency.exponentialRampToValueAtTime(hertz(pitch + transpose + bend), end);
      envelope.gain.setValueAtTime(0, time);
      envelope.gain.linearRampToValueAtTime(volume, time + 0.005);
      envelope.gain.linearRampToValueAtTime(0, end);
    }
    time = end;
  }
  voice.stop(time);
}
