import { type Direction, DIRECTION_LETTERS, type Input } from './direction.ts';

const ZERO = 48;
const NINE = 57;

/** The most that one change adds to a run's inputs: seven digits and a letter. */
export const LONGEST_CHANGE = 8;

/** A place in a run's inputs, on one change of direction. */
export interface InputCursor {
  readonly inputs: string;
  /** Where the next change is written. */
  offset: number;
  /** How many ticks are stepped before this change is pressed. */
  tick: number;
  /** `null` once the inputs have run out. */
  direction: Input;
}

export function formatChange(ticksSinceLast: number, direction: Direction): string {
  return ticksSinceLast + DIRECTION_LETTERS[direction];
}

/** A cursor on the first change of well-formed inputs. */
export function openInputs(inputs: string): InputCursor {
  const cursor = { inputs, offset: 0, tick: 0, direction: null };
  nextChange(cursor);
  return cursor;
}

/** Past the last change, the cursor keeps that change's tick. */
export function nextChange(cursor: InputCursor): void {
  const { inputs } = cursor;
  let ticks = 0;
  while (cursor.offset < inputs.length) {
    const code = inputs.charCodeAt(cursor.offset++);
    if (code > NINE) {
      cursor.tick += ticks;
      cursor.direction = DIRECTION_LETTERS.indexOf(inputs[cursor.offset - 1]) as Direction;
      return;
    }
    ticks = ticks * 10 + code - ZERO;
  }
  cursor.direction = null;
}
