import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Direction } from '../../../shared/maze-game/direction.ts';
import type { Frame, Size } from './frame.ts';
import { type Action, decodeKeys } from './keys.ts';
import { createScreen, windowSize } from './screen.ts';

const FRAME_MS = 16;
/** A player is still pressing keys as a game ends. They are swallowed until they stop for this long. */
const QUIET_MS = 250;
/** Or for this long in all, should a key be stuck. */
const LONGEST_GOODBYE_MS = 4000;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A game, as the cabinet drives it. */
export interface Attraction {
  steer(direction: Direction): void;
  togglePause(): void;
  /** The player could not see the game for a while. */
  interrupt(): void;
  quit(): void;
  /** Lets time pass, and draws. */
  frame(elapsedMs: number, window: Size): Frame;
  isOver(): boolean;
}

/**
 * Gives an attraction the screen, the keyboard and the clock until it is over, and puts the terminal
 * back however that comes about. Returns the signal that ended it, if one did.
 */
export async function runCabinet(attraction: Attraction): Promise<NodeJS.Signals | undefined> {
  const { stdin, stdout } = process;
  const screen = createScreen();
  let endingSignal: NodeJS.Signals | undefined;
  let lastKeyAt = -Infinity;

  /** `stop` returns once the process has been told to go on. */
  function stepAside(stop?: () => void): void {
    screen.giveBack();
    stop?.();
    screen.take();
    attraction.interrupt();
  }

  function onStopSignal(): void {
    stepAside(() => process.kill(process.pid, 'SIGSTOP'));
  }

  /** Does what Ctrl+Z does outside raw mode: stops the whole job, `npx` and all, if a shell can resume it. */
  function suspendJob(): void {
    process.off('SIGTSTP', onStopSignal);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal);
  }

  function act(action: Action): void {
    if (action === 'quit') attraction.quit();
    else if (action === 'pause') attraction.togglePause();
    else if (action === 'redraw') screen.forget();
    else if (action === 'suspend') stepAside(process.platform === 'win32' ? undefined : suspendJob);
    else attraction.steer(action);
  }

  function end(signal: NodeJS.Signals): void {
    endingSignal ??= signal;
    attraction.quit();
  }

  const listeners: Listener[] = [
    [stdin, 'data', decodeKeys(act)],
    [stdin, 'data', () => (lastKeyAt = performance.now())],
    [stdout, 'resize', screen.forget],
    [process, 'SIGTSTP', onStopSignal],
    [process, 'SIGCONT', () => stepAside()],
    [process, 'exit', screen.giveBack],
    ...ENDING_SIGNALS.map((signal): Listener => [process, signal, end]),
    // A terminal whose window has closed fails every read and write.
    ...[stdin, stdout].map((stream): Listener => [stream, 'error', () => end('SIGHUP')]),
  ];

  let drawnAt = performance.now();
  async function nextFrame(): Promise<void> {
    const now = performance.now();
    screen.show(attraction.frame(now - drawnAt, windowSize()));
    drawnAt = now;
    await sleep(Math.max(1, FRAME_MS - (performance.now() - now)));
  }

  for (const [emitter, event, listener] of listeners) emitter.on(event, listener);
  try {
    screen.take();
    stdin.resume();
    while (!attraction.isOver()) await nextFrame();
    const deadline = performance.now() + LONGEST_GOODBYE_MS;
    do await nextFrame();
    while (performance.now() < Math.min(lastKeyAt + QUIET_MS, deadline));
    return endingSignal;
  } finally {
    stdin.pause();
    screen.giveBack();
    for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
  }
}

type Listener = [EventEmitter, string, Parameters<EventEmitter['on']>[1]];
