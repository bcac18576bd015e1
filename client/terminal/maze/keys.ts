import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../shared/maze-game/direction.ts';

export type Action = Direction | 'pause' | 'quit' | 'suspend' | 'redraw';

const PLAIN_KEYS: Record<string, Action> = {
  up: UP,
  left: LEFT,
  down: DOWN,
  right: RIGHT,
  w: UP,
  a: LEFT,
  s: DOWN,
  d: RIGHT,
  space: 'pause',
};

const CONTROL_KEYS: Record<string, Action> = { c: 'quit', d: 'quit', z: 'suspend', l: 'redraw' };

/** Arrow keys start with Esc too. This is how long to wait for the rest of one. */
const ESCAPE_WAIT_MS = 80;

function actionOf({ name = '', sequence = '', ctrl }: Key): Action | undefined {
  // Esc with another key hard behind it arrives as one "Alt" key.
  if (sequence[0] === '\x1b' && sequence[1] !== '[' && sequence[1] !== 'O') return 'quit';
  return (ctrl ? CONTROL_KEYS[name] : undefined) ?? PLAIN_KEYS[name];
}

/** Returns a function to feed with the keyboard's raw bytes. */
export function decodeKeys(onAction: (action: Action) => void): (bytes: Buffer) => void {
  // A stream of its own, because stdin keeps the half-second wait of the first prompt that read it.
  const keys = new PassThrough();
  emitKeypressEvents(keys, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  keys.on('keypress', (_text, key: Key) => {
    const action = actionOf(key);
    if (action !== undefined) onAction(action);
  });
  return (bytes) => keys.write(bytes);
}
