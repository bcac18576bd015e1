// "Night Market": sixteen bars in A minor pentatonic. A digit is a rung of the scale, a dash holds the
// note before it, and a dot is a rest.

/** In semitones from middle C: E, G, A, C, D, and the same an octave up. The lowest is 330 Hz. */
const SCALE = [4, 7, 9, 12, 14, 16, 19, 21, 24, 26];

const A_MINOR = '235';
const C_MAJOR = '356';
const G_SUSPENDED = '146';
const D_SUSPENDED = '467';
const E_SEVENTH = '014';

/** Each bar's chord from its root up, and its melody in eighth notes. */
const BARS = [
  [A_MINOR, '2.35.53.'],
  [A_MINOR, '4-32-...'],
  [C_MAJOR, '3.56.65.'],
  [G_SUSPENDED, '6-54-...'],
  [A_MINOR, '2.35.57.'],
  [A_MINOR, '8-75.65.'],
  [D_SUSPENDED, '4.46.43.'],
  [E_SEVENTH, '5--.0.1.'],

  [C_MAJOR, '8.8.6-5.'],
  [C_MAJOR, '6.53-...'],
  [G_SUSPENDED, '6.6.4-3.'],
  [G_SUSPENDED, '4.31-...'],
  [D_SUSPENDED, '2.47.74.'],
  [D_SUSPENDED, '6.79-87.'],
  [E_SEVENTH, '5.65.43.'],
  [E_SEVENTH, '4-5---..'],
];

/** A step is a sixteenth note. */
export const STEPS_PER_BAR = 16;

export interface Note {
  pitch: number;
  steps: number;
}

/** For each step of the whole tune, the note that starts on it, if any. */
export type Part = readonly (Note | undefined)[];

function readBar(pattern: string, pitchOf: (digit: number) => number): Part {
  const stepsPerSign = STEPS_PER_BAR / pattern.length;
  const bar = Array.from<Note | undefined>({ length: STEPS_PER_BAR });
  for (const { 0: note, index } of pattern.matchAll(/\d-*/g)) {
    bar[index * stepsPerSign] = { pitch: pitchOf(Number(note[0])), steps: note.length * stepsPerSign };
  }
  return bar;
}

export const MELODY: Part = BARS.flatMap(([, melody]) => readBar(melody, (rung) => SCALE[rung]));

/** The same pattern in every bar, with 0, 1 and 2 standing for the notes of that bar's chord. */
export function accompaniment(pattern: string, octaves = 0): Part {
  return BARS.flatMap(([chord]) => readBar(pattern, (note) => SCALE[Number(chord[note])] + 12 * octaves));
}
