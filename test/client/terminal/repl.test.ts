import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runChompduel, terminalFor } from '../../support/terminal.ts';

const WAITING = /chompduel>$/;

describe.concurrent('the REPL', () => {
  test('outlives mistakes, and stops at exit', async () => {
    const lines = [
      'plya rps',
      'verify nothing',
      'play pacman',
      '',
      'HELP',
      ' Play RPS ',
      'r',
      'Exit',
      'hang',
    ];
    const { code, stdout, stderr } = await runChompduel(['repl'], { input: lines.join('\r\n') });
    expect(stderr).toMatch(/Did you mean play\?[^]*Cannot read nothing[^]*needs a terminal/);
    expect(stdout).toMatch(/last_game[^]*"exit" leaves[^]*You chose rock/);
    expect(stdout).not.toContain('Hangman');
    expect(code).toBe(0);
  });

  test('completes commands, games and flags', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel repl');
    await terminal.see(WAITING);
    for (const [typed, completed] of [
      ['la', 'last_game'],
      ['play pa', 'play pacman'],
      ['play pacman --ru', 'play pacman --rules'],
      ['play_list tic h', 'play_list tic hang'],
    ]) {
      terminal.press('C-u', typed);
      await terminal.see(`> ${typed}`);
      terminal.press('Tab');
      expect(await terminal.see(completed)).toContain(`chompduel> ${completed}`);
    }
  });

  test('recalls commands but not answers, in its next session too', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel repl');
    await terminal.see(WAITING);
    terminal.type('play rps\rrock');
    await terminal.see(/You chose rock[^]*chompduel>$/);
    terminal.press('Up');
    await terminal.see(/You chose rock[^]*chompduel> play rps$/);
    terminal.press('C-u', 'C-d');
    await terminal.seePrompt();
    expect(await terminal.exitCode()).toBe(0);

    terminal.type('chompduel repl');
    await terminal.see(WAITING);
    terminal.press('Up');
    await terminal.see(/exit1=0[^]*chompduel> play rps$/);
  });

  test('reads every one of thousands of piped lines', async () => {
    const { code, stdout } = await runChompduel(['repl'], { input: `rps\n${'lizard\n'.repeat(5000)}rock\n` });
    expect(stdout.match(/Please answer/g)).toHaveLength(5000);
    expect(stdout).toContain('You chose rock');
    expect(code).toBe(0);
  });

  test('lets Ctrl+C stop a long command', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel repl');
    await terminal.see(WAITING);
    terminal.type('autoplay --pilot lookahead --games 1000');
    await terminal.see('Game 1/1000');
    terminal.press('C-c');
    await terminal.seePrompt();
    expect(await terminal.exitCode()).toBe(130);
  });

  test('comes back from the maze, an abandoned game and Ctrl+Z', async (context) => {
    const terminal = await terminalFor(context);
    const modes = terminal.modes();
    terminal.type('chompduel repl');
    await terminal.see(WAITING);

    terminal.type('play pacman --save ~/"a run.json"');
    await terminal.see('Lives');
    terminal.press('Escape', 'w', 'Up');
    await terminal.see(/Saved[^]*chompduel>$/);
    expect(existsSync(join(terminal.home, 'a run.json'))).toBe(true);

    terminal.type('play rps');
    await terminal.see('What do you choose?');
    terminal.press('C-c');
    await terminal.see(WAITING);

    terminal.press('C-z');
    await terminal.seePrompt();
    terminal.type('fg');
    await terminal.see(WAITING);
    terminal.type('rps\rpaper\rexit');
    await terminal.see(/You chose paper[^]*shell>$/);
    expect(terminal.modes()).toEqual(modes);
  });
});
