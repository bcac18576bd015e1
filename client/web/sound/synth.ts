import { preferences } from '../base/preferences.ts';

/** Notes one after another. Pitches are in semitones from middle C, and `null` is a rest. */
export interface Phrase {
  wave: OscillatorType;
  pitches: readonly (number | null)[];
  noteSeconds: number;
  volume: number;
  /** Each note bends by this many semitones as it sounds. */
  bend?: number;
}

interface Voice {
  pitch: AudioParam;
  loudness: AudioParam;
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

/** Each phrase keeps its oscillator, silent between uses: making one for every dot would cost a frame dearly. */
const voices = new Map<Phrase, Voice>();

export function playPhrase(phrase: Phrase, transpose = 0): void {
  if (context?.state !== 'running' || preferences().muted) return;
  const { wave, pitches, noteSeconds, volume, bend = 0 } = phrase;
  const voice = voices.get(phrase) ?? createVoice(context, wave);
  voices.set(phrase, voice);

  let time = context.currentTime;
  voice.pitch.cancelScheduledValues(time);
  voice.loudness.cancelScheduledValues(time);
  for (const pitch of pitches) {
    const end = time + noteSeconds;
    if (pitch !== null) {
      voice.pitch.setValueAtTime(hertz(pitch + transpose), time);
      voice.pitch.exponentialRampToValueAtTime(hertz(pitch + transpose + bend), end);
      voice.loudness.setValueAtTime(0, time);
      voice.loudness.linearRampToValueAtTime(volume, time + 0.005);
      voice.loudness.linearRampToValueAtTime(0, end);
    }
    time = end;
  }
}

function createVoice(audio: AudioContext, type: OscillatorType): Voice {
  const oscillator = new OscillatorNode(audio, { type });
  const envelope = new GainNode(audio, { gain: 0 });
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start();
  return { pitch: oscillator.frequency, loudness: envelope.gain };
}
