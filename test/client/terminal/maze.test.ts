import { mkdirSync, readFileSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseRunFile } from '../../../shared/maze-game/run-file.ts';
import { runChompduel, terminalFor } from '../../support/terminal.ts';
import { waitFor } from '../../support/wait-for.ts';

const PLAYER = /▐[V>Λ<─]▌/;
const energizers = (screen: string) => screen.split('●').length - 1;
const widestWall = (screen: string) => Math.max(...screen.match(/─+/g)!.map((wall) => wall.length));

describe.concurrent('the maze in a terminal', () => {
  test('is steered by arrows and by WASD in either case, and saves a run that verifies', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel play pacman --seed C0FFEE --save "my run.json"');
    await terminal.see(/Score +[1-9]/);
    for (const [key, facing] of [
      ['Right', /▐<▌|→/],
      ['W', /▐V▌|↑/],
      ['a', /▐>▌|←/],
      ['Down', /▐Λ▌|↓/],
    ] as const) {
      terminal.press(key);
      await terminal.see(facing);
    }
    terminal.press('Space');
    const score = Number(/Score +(\d+)/.exec(await terminal.see(/PAUSED[^]*Esc quits/))![1]);
    terminal.press('Escape');
    await terminal.see('Saved to my run.json');

    const run = JSON.parse(readFileSync(join(terminal.home, 'my run.json'), 'utf8'));
    expect(run).toMatchObject({ id: 'c0ffee'.padStart(32, '0'), rules: 'classic/1', maze: 'main', score });
    expect(run.inputs.replace(/\d/g, '')).toBe('RULD');
    const { stdout } = await runChompduel(['verify', 'my run.json'], { home: terminal.home });
    expect(stdout).toContain(`Verified: Classic, score ${score}`);
  });

  test('plays at 80×24, pauses at 20×5 naming the size it needs, and is whole at 120×40', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel play pacman');
    const small = await terminal.see(/Score +[1-9][^]*Esc quits/);
    expect(small).toMatch(PLAYER);
    expect(small).toMatch(/Lives +3[^]*Level +1/);

    terminal.resize(20, 5);
    expect(await terminal.see('Now 20x5')).toContain('Needs 60x20');

    terminal.resize(120, 40);
    const large = await terminal.see(/PAUSED[^]*╰─{70,}╯/);
    expect(energizers(large)).toBe(4);
    expect(widestWall(large)).toBeGreaterThan(widestWall(small));

    terminal.press('Space');
    await waitFor('play to go on', () => !terminal.screen().includes('PAUSED'));
  });

  test('redraws only what changed', async (context) => {
    const terminal = await terminalFor(context);
    terminal.resize(120, 40);
    terminal.type('chompduel play pacman');
    await terminal.see(/Score +[3-9]0/);
    await waitFor('the output', () => terminal.output().includes('Esc quits'));
    expect(terminal.output().split('Esc quits')).toHaveLength(2);
    expect(terminal.output().match(/╰─{70,}╯/g)).toHaveLength(1);
  });

  test('under NO_COLOR uses none, and shows each actor by its own characters', async (context) => {
    const terminal = await terminalFor(context);
    terminal.resize(80, 31);
    terminal.type('NO_COLOR=1 chompduel play pacman');
    for (const actor of [PLAYER, '▟B▙', '▟P▙', '▟I▙', '▟C▙', '●', '·']) await terminal.see(actor);
    const styles = new Set(terminal.output().match(/(?<=\[)[\d;]*m/g));
    expect(styles).toEqual(new Set(['0m', '0;1;7m']));
  });

  test('in colour paints its own ground under every cell, so a white one changes nothing', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel play pacman');
    await waitFor('the first frame', () => terminal.output().includes('Esc quits'));
    const [, game] = terminal.output().split('[?7l');
    const styles = game.match(/(?<=\[)[\d;]*m/g)!;
    expect(styles.length).toBeGreaterThan(100);
    expect(styles.filter((style) => !/38;[25];[\d;]+;48;[25];/.test(style))).toEqual([]);
  });

  test.for([
    ['TERM=dumb chompduel play pacman', 'TERM=dumb.'],
    ['echo w | chompduel play pacman', 'needs a terminal'],
    ['chompduel play pacman > file', 'needs a terminal'],
    ['chompduel play pacman --save missing/run.json', 'Cannot write missing/run.json: there is no such'],
    ['chompduel play pacman --save .', 'it is a folder'],
  ])('refuses "%s" before touching the screen', async ([command, reason], context) => {
    const terminal = await terminalFor(context);
    terminal.type(command);
    await terminal.see(/error: [^]*shell>$/);
    expect(terminal.screen('-J')).toContain(reason);
    expect(terminal.output()).not.toContain('\x1b');
    expect(await terminal.exitCode()).toBe(1);
  });

  test('prints the run if its file becomes unwritable during the game', async (context) => {
    const terminal = await terminalFor(context);
    mkdirSync(join(terminal.home, 'runs'));
    terminal.type('chompduel play pacman --save runs/run.json');
    await terminal.see('Score');
    rmdirSync(join(terminal.home, 'runs'));
    terminal.press('Escape');
    await terminal.see(/Cannot write[^]*shell>$/);
    expect(parseRunFile(/\{.*\}/.exec(terminal.screen('-J'))![0]).ok).toBe(true);
    expect(await terminal.exitCode()).toBe(1);
  });

  test('lets a pilot play Daily, and remembers the mode for last_game', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel play pacman --pilot Gator --maze Daily');
    await terminal.see(/Daily \d{4}-\d\d-\d\d[^]*Score +[1-9]\d\d[^]*The computer is/);
    terminal.press('Escape');
    await terminal.seePrompt();
    terminal.type('chompduel last_game');
    expect(await terminal.see('Arrows or WASD')).toContain('Daily');
  });
});
