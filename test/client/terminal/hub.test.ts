import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { CHOMPDUEL_BIN, runChompduel } from '../../support/terminal.ts';

const run = (line: string, options = {}) => runChompduel(line.match(/\S+/g) ?? [], options);
const title = ({ stdout }: { stdout: string }) => stdout.split('\n')[0];

async function titlesDrawnBy(command: string) {
  const seeds = ['1', '2', '3', '4', '5', '6', '7', '8'];
  return new Set(await Promise.all(seeds.map((seed) => run(`${command} --seed ${seed}`).then(title))));
}

describe.concurrent('the command line', () => {
  test.each([
    ['', /play [^]*generate[^]*last_game[^]*play_list[^]*repl[^]*autoplay[^]*verify/],
    ['-h', /play [^]*generate[^]*last_game[^]*play_list[^]*repl[^]*autoplay[^]*verify/],
    ['play', /pacman[^]*tic[^]*hang[^]*rps/],
    ['play -h', /pacman[^]*tic[^]*hang[^]*rps/],
    ['help play pacman', /--rules[^]*--maze[^]*--pilot[^]*--save/],
  ])('"%s" lists what there is', async (line, list) => {
    expect(await run(line)).toEqual({ code: 0, stdout: expect.stringMatching(list), stderr: '' });
  });

  test.each([
    ['genrate', 'Did you mean generate?'],
    ['play pacmna --rules hunter', 'Did you mean pacman?'],
    ['autoplay --game 3', 'Did you mean --games?'],
    ['play tic --seed xyz', 'hex digits'],
    ['play_list tic chess', 'There is no game "chess"'],
    ['verify', 'missing required argument'],
    ['\x1b[2J', "unknown command '\uFFFD[2j'"],
  ])('%j is wrong usage', async (line, advice) => {
    expect(await run(line)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) });
  });

  test('needs no package and nothing of the server, and for --help not even its own games', () => {
    const copy = temporaryFolder();
    cpSync(dirname(CHOMPDUEL_BIN), copy, { recursive: true });
    const runCopy = (...args: string[]) =>
      execFileSync(process.execPath, [join(copy, 'chompduel.js'), ...args], { encoding: 'utf8' });
    expect(runCopy('autoplay', '--json', '--max-ticks', '1')).toContain('"ticks":1');
    rmSync(join(copy, 'chunks'), { recursive: true });
    expect(runCopy('--help')).toContain('Commands:');
  });
});

describe.concurrent('picking a game', () => {
  test('generate draws from every game that can be played through a pipe', async () => {
    expect(await titlesDrawnBy('generate')).toEqual(
      new Set(['Tic-tac-toe', 'Hangman', 'Rock-paper-scissors']),
    );
  });

  test('play_list draws only from those named', async () => {
    expect(await titlesDrawnBy('play_list Hangman, RPS')).toEqual(
      new Set(['Hangman', 'Rock-paper-scissors']),
    );
  });

  test('play_list asks for the list until it gets one', async () => {
    const { stdout } = await run('play_list', { input: '\r\nchess, tic\r\n TIC \r\n' });
    expect(stdout.match(/Which games\?/g)).toHaveLength(3);
    expect(stdout).toContain('Tic-tac-toe');
  });

  test('last_game says when there is none, then follows the games that really started', async () => {
    const home = temporaryFolder();
    expect(await run('last_game', { home })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/no last game/),
    });
    await run('play hang', { home });
    await run('play pacman', { home });
    expect(title(await run('last_game', { home }))).toBe('Hangman');
    await run('play_list rps', { home });
    expect(title(await run('last_game', { home }))).toBe('Rock-paper-scissors');
  });

  test('a damaged or unwritable state folder stops no game', async () => {
    const state = temporaryFolder();
    mkdirSync(join(state, 'chompduel'));
    writeFileSync(join(state, 'chompduel', 'last-game'), '\0\xff{');
    expect((await run('last_game', { env: { XDG_STATE_HOME: state } })).stderr).toContain('no last game');

    const env = { XDG_STATE_HOME: join(state, 'chompduel', 'last-game') };
    expect(await run('play rps', { env, input: 'rock' })).toEqual({
      code: 0,
      stdout: expect.stringContaining('You chose rock'),
      stderr: expect.stringMatching(/^warning: Cannot write/),
    });
  });
});
