// However the maze is left, the terminal is as it was found and the run is kept.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runChompduel, terminalFor, type Terminal } from '../../support/terminal.ts';
import { waitFor } from '../../support/wait-for.ts';

const LEFTOVER_KEYS = ['w', 'Up', 'a', 'Left', 'Enter', 'd'];
const COMMAND = 'chompduel play pacman --save run.json';

async function startPlaying(terminal: Terminal, flags = '') {
  const modes = terminal.modes();
  terminal.type(`${COMMAND} ${flags}`);
  await terminal.see('Score');
  expect(terminal.modes().screen).toBe('alternate 1, cursor 0, wrap 0');
  expect(terminal.modes().line).not.toBe(modes.line);
  return modes;
}

/** A leftover key would be echoed after the prompt, and a colour left on would be captured with it. */
async function expectRestored(terminal: Terminal, modes: ReturnType<Terminal['modes']>) {
  const screen = await terminal.seePrompt();
  expect(terminal.modes()).toEqual(modes);
  expect(screen).toContain(COMMAND);
  expect(screen).not.toMatch(/Lives|not found/);
  expect(terminal.screen('-e')).not.toContain('8;');
}

async function expectRunSaved({ home }: Terminal) {
  expect(await runChompduel(['verify', 'run.json'], { home })).toMatchObject({ code: 0, stderr: '' });
}

describe.concurrent('leaving the maze', () => {
  test.for(['Escape', 'C-c'])('by %s, with keys still coming', async (key, context) => {
    const terminal = await terminalFor(context);
    const modes = await startPlaying(terminal);
    terminal.press(key, ...LEFTOVER_KEYS);
    await expectRestored(terminal, modes);
    expect(await terminal.exitCode()).toBe(0);
    await expectRunSaved(terminal);
  });

  test.for([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ] as const)('by %s', async ([signal, exitCode], context) => {
    const terminal = await terminalFor(context);
    const modes = await startPlaying(terminal);
    terminal.signal(signal);
    await expectRestored(terminal, modes);
    expect(await terminal.exitCode()).toBe(exitCode);
    await expectRunSaved(terminal);
  });

  test('by game over, with keys still coming', async (context) => {
    const terminal = await terminalFor(context);
    const modes = await startPlaying(terminal, '--maze 15x15 --seed 1');
    await waitFor('the game to end', () => terminal.output().includes('GAME'));
    terminal.pressInGame(...LEFTOVER_KEYS);
    await expectRestored(terminal, modes);
    expect(terminal.screen()).toMatch(/Game over\. Hunter: score \d+/);
    expect(await terminal.exitCode()).toBe(0);
    await expectRunSaved(terminal);
  });

  test.for([
    ['Ctrl+Z', (terminal: Terminal) => terminal.press('C-z')],
    ['SIGTSTP', (terminal: Terminal) => terminal.signal('SIGTSTP')],
  ] as const)('by %s, and coming back paused', async ([, suspend], context) => {
    const terminal = await terminalFor(context);
    const modes = await startPlaying(terminal);
    suspend(terminal);
    await expectRestored(terminal, modes);

    terminal.type('fg');
    await terminal.see(/PAUSED[^]*Esc quits/);
    terminal.press('Escape');
    await terminal.see('Saved');
    await expectRestored(terminal, modes);
    await expectRunSaved(terminal);
  });

  test('by closing the window', async (context) => {
    const terminal = await terminalFor(context);
    await startPlaying(terminal);
    terminal.hangUp();
    await waitFor('the run file', () => existsSync(join(terminal.home, 'run.json')));
    await expectRunSaved(terminal);
  });
});
