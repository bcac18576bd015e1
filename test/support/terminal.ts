// Runs the built `chompduel` as a user would: through pipes, or typed at a shell in a real pseudo-terminal.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { TestContext } from 'vitest';
import { needProgram } from './programs.ts';
import { temporaryFolder } from './temporary-folder.ts';
import { waitFor } from './wait-for.ts';

export const CHOMPDUEL_BIN = join(import.meta.dirname, '../../dist/terminal/chompduel.js');

const PROMPT = 'shell>';

/** Runs one command to its end. `home` is its working folder too, and holds what it remembers. */
export async function runChompduel(args: string[], { input = '', home = temporaryFolder(), env = {} } = {}) {
  const child = spawn(process.execPath, [CHOMPDUEL_BIN, ...args], { cwd: home, env: { HOME: home, ...env } });
  // A command need not read its input, and then the pipe breaks.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

export type Terminal = Awaited<ReturnType<typeof terminalFor>>;

/**
 * An 80×24 tmux for one test, running `sh` in an empty home folder with `chompduel` on its PATH.
 * Unlike bash, sh repairs nothing that a program leaves behind.
 */
export async function terminalFor({ onTestFinished }: TestContext) {
  const home = temporaryFolder();
  const program = needProgram('tmux');
  const env = { HOME: home, PATH: `${home}:${process.env.PATH}`, LANG: 'C.UTF-8', PS1: `${PROMPT} ` };
  const tmux = (...args: string[]) =>
    execFileSync(program, ['-u', '-f', '/dev/null', '-S', join(home, 'socket'), ...args], {
      env,
      encoding: 'utf8',
    });
  const show = (format: string) => tmux('display-message', '-p', format).trim();
  const screen = (...flags: string[]) => tmux('capture-pane', '-p', ...flags).trimEnd();
  const type = (line: string) => tmux('send-keys', '-l', `${line}\r`);

  async function see(expected: string | RegExp) {
    const shows = (shown: string) =>
      typeof expected === 'string' ? shown.includes(expected) : expected.test(shown);
    return waitFor(String(expected), () => [screen()].find(shows)).catch((error) => {
      throw new Error(`${error.message} The screen shows:\n${screen()}`);
    });
  }
  const seePrompt = () => see(new RegExp(`${PROMPT}$`));

  const launcher = `#!/bin/sh\necho $$ > "$HOME/pid"\nexec "${process.execPath}" "${CHOMPDUEL_BIN}" "$@"\n`;
  writeFileSync(join(home, 'chompduel'), launcher, { mode: 0o755 });
  tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', home, 'sh', '-i');
  onTestFinished(() => void tmux('kill-server'));
  tmux('pipe-pane', `cat > "${home}/output"`);
  await seePrompt();

  let commands = 0;
  return {
    home,
    screen,
    /** Waits for text on the screen, and resolves to the whole screen. */
    see,
    seePrompt,
    /** Types a line and presses Enter. */
    type,
    /** Presses keys, by tmux's names for them. */
    press: (...keys: string[]) => tmux('send-keys', ...keys),
    /** Presses keys only if a full-screen program is still there to take them. */
    pressInGame: (...keys: string[]) =>
      tmux('if-shell', '-F', '#{alternate_on}', `send-keys ${keys.join(' ')}`),
    /** At the shell's prompt: how the last command ended. */
    async exitCode() {
      const pattern = new RegExp(`exit${++commands}=(\\d+)`);
      type(`echo exit${commands}=$?`);
      return Number(pattern.exec(await see(pattern))![1]);
    },
    /** Signals the `chompduel` that was started last. */
    signal: (signal: NodeJS.Signals) => process.kill(Number(readFileSync(join(home, 'pid'), 'utf8')), signal),
    resize: (columns: number, rows: number) => tmux('resize-window', '-x', `${columns}`, '-y', `${rows}`),
    /** Every byte written to the terminal so far. */
    output: () => readFileSync(join(home, 'output'), 'utf8'),
    /** All that a program can change about a terminal and must put back. */
    modes: () => ({
      screen: show('alternate #{alternate_on}, cursor #{cursor_flag}, wrap #{wrap_flag}'),
      line: execFileSync('sh', ['-c', 'stty -g < "$0"', show('#{pane_tty}')], { encoding: 'utf8' }),
    }),
    hangUp: () => tmux('respawn-pane', '-k', 'sh'),
  };
}
