import { encodeChanges, type Frame, type Size } from './frame.ts';

// The alternate screen, with no cursor and no wrapping; then each of them undone, and the colours too.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** The whole terminal, lent to the game. */
export interface Screen {
  take(): void;
  /** Leaves the terminal as it was found. Safe to call twice. */
  giveBack(): void;
  /** Draws what differs from the last frame shown. */
  show(frame: Frame): void;
  /** Makes the next `show` draw everything. */
  forget(): void;
}

export function windowSize(): Size {
  // A pseudo-terminal that was never given a size reports zero.
  return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
}

export function createScreen(): Screen {
  const { stdin, stdout } = process;
  const colourDepth = stdout.getColorDepth();
  let isTaken = false;
  let shown: Frame | undefined;

  return {
    take() {
      stdin.setRawMode(true);
      stdout.write(ENTER);
      isTaken = true;
      shown = undefined;
    },
    giveBack() {
      if (!isTaken) return;
      isTaken = false;
      stdout.write(LEAVE);
      stdin.setRawMode(false);
    },
    show(frame) {
      const changes = encodeChanges(shown?.width === frame.width ? shown : undefined, frame, colourDepth);
      if (changes) stdout.write(changes);
      shown = frame;
    },
    forget() {
      shown = undefined;
    },
  };
}
