/** A timbre. An instrument plays one note at a time. */
export interface Instrument {
  wave: OscillatorType;
  volume: number;
  /** Each note bends by this many semitones as it sounds. */
  bend?: number;
}

/** Notes one after another. Pitches are in semitones from middle C, and `null` is a rest. */
export interface Phrase extends Instrument {
  pitches: readonly (number | null)[];
  noteSeconds: number;
}

interface Voice {
  pitch: AudioParam;
  loudness: AudioParam;
  /** Until its first note it is not started, and costs the audio thread nothing. */
  unstarted?: OscillatorNode;
}

const MIDDLE_C_HZ = 261.63;
const ATTACK_SECONDS = 0.005;

const hertz = (pitch: number): number => MIDDLE_C_HZ * 2 ** (pitch / 12);

/** Plays notes at times on its context's clock, live or offline. */
export class Synth {
  readonly #audio: BaseAudioContext;
  /** Each instrument keeps its oscillator, silent between notes: making one for every dot would cost a frame dearly. */
  readonly #voices = new Map<Instrument, Voice>();

  constructor(audio: BaseAudioContext) {
    this.#audio = audio;
  }

  /** Makes the voices now, and not in the frames of their first notes. */
  prepare(instruments: readonly Instrument[]): void {
    for (const instrument of instruments) this.#createVoice(instrument);
  }

  playPhrase(phrase: Phrase, time: number, transpose = 0): void {
    const { pitches, noteSeconds } = phrase;
    pitches.forEach((pitch, index) => {
      if (pitch !== null) this.playNote(phrase, pitch + transpose, time + index * noteSeconds, noteSeconds);
    });
  }

  /** It replaces whatever the instrument was to play from that time on. */
  playNote(instrument: Instrument, pitch: number, time: number, seconds: number): void {
    const { volume, bend = 0 } = instrument;
    const voice = this.#voices.get(instrument) ?? this.#createVoice(instrument);
    voice.unstarted?.start();
    voice.unstarted = undefined;
    // A little early, so that the next note never cancels this one's fade.
    const end = time + seconds - ATTACK_SECONDS;
    voice.pitch
      .cancelScheduledValues(time)
      .setValueAtTime(hertz(pitch), time)
      .exponentialRampToValueAtTime(hertz(pitch + bend), end);
    voice.loudness
      .cancelScheduledValues(time)
      .setValueAtTime(0, time)
      .linearRampToValueAtTime(volume, time + ATTACK_SECONDS)
      .linearRampToValueAtTime(0, end);
  }

  #createVoice(instrument: Instrument): Voice {
    const oscillator = new OscillatorNode(this.#audio, { type: instrument.wave });
    const envelope = new GainNode(this.#audio, { gain: 0 });
    oscillator.connect(envelope).connect(this.#audio.destination);
    const voice = { pitch: oscillator.frequency, loudness: envelope.gain, unstarted: oscillator };
    this.#voices.set(instrument, voice);
    return voice;
  }
}
