// Runs in a browser: plays sound into an OfflineAudioContext, and measures what came out.
import { cueEffects, EFFECTS } from '../../../../client/web/sound/effects.ts';
import { type Layer, LAYERS, Music } from '../../../../client/web/sound/music.ts';
import { Synth } from '../../../../client/web/sound/synth.ts';
import { advance, startPlayback } from '../../../../shared/maze-game/playback.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';

const SAMPLE_RATE = 16_000;
const STEP_SECONDS = 0.1;

/** `share` is the part of the energy that a speaker gives if it starts at 300 Hz. */
async function render(seconds: number, play: (synth: Synth) => void) {
  const audio = new OfflineAudioContext(1, seconds * SAMPLE_RATE, SAMPLE_RATE);
  play(new Synth(audio));
  const buffer = await audio.startRendering();

  const phone = new OfflineAudioContext(1, buffer.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(phone, { buffer });
  source
    .connect(new BiquadFilterNode(phone, { type: 'highpass', frequency: 300, Q: -3 }))
    .connect(phone.destination);
  source.start();
  const [samples, heard] = [buffer, await phone.startRendering()].map((each) => each.getChannelData(0));

  const energy = (part: Float32Array) => part.reduce((sum, sample) => sum + sample * sample, 0);
  const loudnessAt = (second: number) =>
    Math.sqrt(energy(heard.subarray(second * SAMPLE_RATE, (second + 1) * SAMPLE_RATE)) / SAMPLE_RATE);
  return {
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    share: energy(heard) / energy(samples),
    /** For each second, the root mean square of what that speaker gives. */
    loudness: Array.from({ length: seconds }, (_, second) => loudnessAt(second)),
  };
}

function playLayer(synth: Synth, layer: Layer, steps: number) {
  layer.part.slice(0, steps).forEach((note, step) => {
    if (note) synth.playNote(layer, note.pitch, step * STEP_SECONDS, note.steps * STEP_SECONDS);
  });
}

/** Each effect, and two bars of each layer, alone. */
export async function renderEach() {
  const sounds: Record<string, Awaited<ReturnType<typeof render>>> = {};
  for (const [name, effect] of Object.entries(EFFECTS)) {
    sounds[name] = await render(3, (synth) => synth.playPhrase(effect, 0));
  }
  for (const [name, layer] of Object.entries(LAYERS)) {
    sounds[name] = await render(5, (synth) => playLayer(synth, layer, 32));
  }
  return sounds;
}

/** Every layer, under more effects than any tick brings. */
export function renderPileUp() {
  const { chomp, energizer, capture, fruit, fanfare, multiplier, refill, second } = EFFECTS;
  return render(4, (synth) => {
    for (const layer of Object.values(LAYERS)) playLayer(synth, layer, 32);
    for (const effect of [chomp, energizer, capture, fruit, fanfare, multiplier, refill, second]) {
      for (let time = 0; time < 3; time += 0.5) synth.playPhrase(effect, time);
    }
  });
}

/** The last seconds of a run, as a replay sounds, and three more. `isPlaying` is true of a whole second of play. */
export async function renderRun(run: Run, seconds: number, hasEffects: boolean) {
  const playback = startPlayback(run);
  const { game } = playback;
  advance(playback, run.ticks - 60 * seconds);
  const isPlaying = Array.from({ length: seconds }, () => true);
  const sound = await render(seconds + 3, (synth) => {
    const music = new Music(synth);
    for (let tick = 0; tick < 60 * seconds; tick++) {
      const events = advance(playback, 1);
      music.follow(game, tick / 60);
      if (hasEffects)
        cueEffects(game, events, (effect, transpose) => synth.playPhrase(effect, tick / 60, transpose));
      if (game.phase !== 'playing') isPlaying[Math.floor(tick / 60)] = false;
    }
  });
  return { ...sound, isPlaying };
}
