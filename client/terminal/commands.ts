// Every command and flag. Each action imports its code when it runs, which keeps --help fast.
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { MAX_RUN_TICKS } from '../../shared/maze-game/run.ts';
import { findGame, GAME_NAMES, GAMES } from './hub/games.ts';
import { EXIT_CODES, reportFailure } from './io/failure.ts';
import { printable } from './io/text.ts';
import { countOption, idOption, mazeOption, pilotOption, rulesOption, seedOption } from './options.ts';

const MAX_GAMES = 1_000_000;

const loadHub = (): Promise<typeof import('./hub/play.ts')> => import('./hub/play.ts');

function addGames(play: Command): void {
  const [pacman, tic] = GAME_NAMES.map((name) =>
    play
      .command(name)
      .aliases(GAMES[name].aliases)
      .description(GAMES[name].summary)
      .addOption(seedOption())
      .action(async (options) => (await loadHub()).playGame(name, options)),
  );
  pacman
    .addOption(rulesOption())
    .addOption(mazeOption())
    .addOption(pilotOption('watch the computer play'))
    .option('--relaxed', 'play at 70% speed, and mark the run so')
    .option('--save <file>', 'write the run to a file')
    .addHelpText('after', '\nArrows or WASD steer, Space pauses, Esc quits.');
  tic.option('--computer-first', 'let the computer play X, which starts');
}

function addHub(program: Command): void {
  addGames(
    program
      .command('play')
      .usage('<game> [options]')
      .helpCommand(false)
      .description(`play a game: ${GAME_NAMES.join(', ')}`),
  );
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

function addRunTools(program: Command): void {
  program
    .command('autoplay')
    .description('let the computer play the maze at full speed')
    .addOption(pilotOption('who plays').default('gator'))
    .addOption(rulesOption())
    .addOption(mazeOption())
    .addOption(idOption())
    .addOption(countOption('--games <count>', 'how many games', MAX_GAMES).default(1))
    .addOption(
      countOption('--max-ticks <count>', 'give up at this tick; there are 60 a second', MAX_RUN_TICKS),
    )
    .option('--json', 'print each run as a line of JSON, and no summary')
    .action(async (options) => (await import('./runs/autoplay.ts')).autoplayGames(options));
  program
    .command('verify')
    .description('replay a run file and check its score')
    .argument('<file>', 'a run, as saved by --save or by the web app')
    .action(async (file) => (await import('./runs/verify.ts')).verify(file));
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
  addRunTools(program);
  return program;
}

/** What follows a command in a list of commands. Its aliases and flags are for its own help. */
function operands(command: Command): string {
  return command.usage().replace('[options]', '').trim();
}

/**
 * Reads a command line generously: names may be in any case, a game needs no "play" before it, and
 * a group of commands on its own asks for their list.
 */
function interpret(group: Command, words: string[]): string[] {
  if (group.commands.length === 0) return words;
  if (words.length === 0) return ['--help'];

  const [typed, ...rest] = words;
  if (typed.startsWith('-')) return words;
  const name = typed.trim().toLowerCase();
  const command = group.commands.find((each) => [each.name(), ...each.aliases()].includes(name));
  if (name === 'help') return [...interpret(group, rest), '--help'];
  if (command) return [name, ...interpret(command, rest)];
  // A mistyped command goes on alone, or its flags would be blamed instead.
  return findGame(name) ? interpret(group, ['play', ...words]) : [name];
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
