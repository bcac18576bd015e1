// Every command and flag. Each action imports its code when it runs, which keeps --help fast.
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { GAME_NAMES, GAMES } from './hub/games.ts';
import { EXIT_CODES, reportFailure } from './io/failure.ts';
import { printable } from './io/text.ts';
import { seedOption } from './options.ts';

const loadHub = (): Promise<typeof import('./hub/play.ts')> => import('./hub/play.ts');

function addGames(play: Command): void {
  const [tic] = GAME_NAMES.map((name) =>
    play
      .command(name)
      .aliases(GAMES[name].aliases)
      .description(GAMES[name].summary)
      .addOption(seedOption())
      .action(async (options) => (await loadHub()).playGame(name, options)),
  );
  tic.option('--computer-first', 'let the computer play X, which starts');
}

function addHub(program: Command): void {
  addGames(program.command('play').description(`play a game: ${GAME_NAMES.join(', ')}`));
  program
    .command('generate')
    .description('play a random game')
    .addOption(seedOption())
    .action(async (options) => (await loadHub()).playRandomGame(GAME_NAMES, options));
  program
    .command('last_game')
    .alias('last-game')
    .description('play the game that you played last')
    .addOption(seedOption())
    .action(async (options) => (await loadHub()).playLastGame(options));
  program
    .command('play_list')
    .alias('play-list')
    .description('play a random one of the games that you name')
    .argument('[games...]', 'asked for if there are none')
    .addOption(seedOption())
    .action(async (games, options) => (await loadHub()).playFromList(games, options));
  program
    .command('repl')
    .description('take these commands at a prompt')
    .action(async () => (await import('./hub/repl.ts')).repl(program, runCommand));
}

function createProgram(): Command {
  const program = new Command('chompduel')
    .description('Chomp Duel and three small games, in your terminal.')
    .version(manifest.version)
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${operands(command)}` })
    .configureOutput({ outputError: (message, write) => write(printable(message)) })
    .showHelpAfterError('Add --help to see what there is.')
    .exitOverride();
  addHub(program);
  return program;
}

/** What follows a command in a list of commands. Its aliases and flags are for its own help. */
function operands(command: Command): string {
  return command.usage().replace('[options]', '').replace('[command]', '<game>').trim();
}

/** Takes command names in any case, and turns a group of commands on its own into a request for its list. */
function interpret(group: Command, words: string[]): string[] {
  if (group.commands.length === 0) return words;
  if (words.length === 0) return ['--help'];

  const [typed, ...rest] = words;
  if (typed.startsWith('-')) return words;
  const name = typed.trim().toLowerCase();
  const command = group.commands.find((each) => [each.name(), ...each.aliases()].includes(name));
  if (name === 'help') return [...interpret(group, rest), '--help'];
  // A mistyped command goes on alone, or its flags would be blamed instead.
  return command ? [name, ...interpret(command, rest)] : [name];
}

/** Runs one command line and returns its exit code. It never throws. */
export async function runCommand(words: string[]): Promise<number> {
  const program = createProgram();
  try {
    await program.parseAsync(interpret(program, words), { from: 'user' });
    return EXIT_CODES.done;
  } catch (error) {
    if (!(error instanceof CommanderError)) return reportFailure(error);
    // Commander has already printed the help or the mistake.
    return error.exitCode === 0 ? EXIT_CODES.done : EXIT_CODES.wrongUsage;
  }
}
