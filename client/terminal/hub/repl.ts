import { homedir } from 'node:os';
import type { CompleterResult } from 'node:readline';
import type { Command } from 'commander';
import { ask, converse } from '../io/prompt.ts';
import { isFullTerminal } from '../io/terminal.ts';
import { GAME_NAMES } from './games.ts';
import { recall, remember } from './memory.ts';

/** One command a line, newest first. */
const HISTORY_FILE = 'history';
const HISTORY_LENGTH = 200;

/** Splits a line as a shell would, as far as a file's name needs: quotes, and `~` for the home folder. */
function splitWords(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/^~(?=\/)/, homedir).replace(/(["'])(.*?)\1/g, '$2'));
}

function wordsThatFollow(command: Command): string[] {
  const games = command.name() === 'play_list' ? GAME_NAMES : [];
  const flags = command.options.flatMap((option) => option.long ?? []);
  return [...command.commands.map((each) => each.name()), ...games, ...flags];
}

function complete(program: Command, line: string): CompleterResult {
  const words = line.trimStart().split(/\s+/);
  const partial = words.pop() ?? '';
  const command = words.reduce(
    (group, word) => group.commands.find((each) => each.name() === word.toLowerCase()) ?? group,
    program,
  );
  const candidates = wordsThatFollow(command).filter((word) => word.startsWith(partial.toLowerCase()));
  return [candidates.map((word) => `${word} `), partial];
}

/** `program` is only read, for completion: each line gets a fresh one from `runCommand`. */
export async function repl(
  program: Command,
  runCommand: (words: string[]) => Promise<number>,
): Promise<void> {
  program.command('help');
  program.command('exit');
  let history = recall(HISTORY_FILE);

  console.log('Chomp Duel. Type "help" to list the commands, or "exit" to leave.');
  await converse(async () => {
    for (;;) {
      const line = await ask('chompduel>', { history, complete: (typed) => complete(program, typed) });
      if (line === '') continue;
      if (/^(exit|quit)$/i.test(line)) return;

      history = [...new Set([line, ...history])].slice(0, HISTORY_LENGTH);
      if (isFullTerminal()) remember(HISTORY_FILE, history);
      await runCommand(splitWords(line.replace(/^chompduel\b/i, '')));
      if (/^help$/i.test(line)) console.log('\nTab completes, Up recalls, and "exit" leaves.');
    }
  });
}
