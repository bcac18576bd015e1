import { pick } from '../../../shared/mini-games/chance.ts';
import { UsageError } from '../io/failure.ts';
import { ask, converse } from '../io/prompt.ts';
import { isFullTerminal } from '../io/terminal.ts';
import { either, printable, tint } from '../io/text.ts';
import type { MazeOptions } from '../maze/play.ts';
import { playHangman } from '../mini-games/hangman.ts';
import { playRockPaperScissors } from '../mini-games/rock-paper-scissors.ts';
import { playTicTacToe } from '../mini-games/tic-tac-toe.ts';
import { deriveSeed, randomSeed, seededDraw } from '../seed.ts';
import { findGame, GAME_NAMES, type GameName, GAMES } from './games.ts';
import { recall, remember } from './memory.ts';

/** Three lines: the game, then its --rules and --maze as they were typed, so that "daily" stays today's. */
const LAST_GAME_FILE = 'last-game';

interface PlayOptions extends MazeOptions {
  seed?: string;
  computerFirst?: boolean;
}

/** Returns what starts the game, or throws if it cannot be played as asked. */
async function prepare(name: GameName, options: PlayOptions): Promise<() => Promise<void>> {
  const seed = options.seed ?? randomSeed();
  const draw = seededDraw(seed);
  switch (name) {
    case 'pacman':
      return (await import('../maze/play.ts')).prepareMaze(seed, options);
    case 'tic':
      return () => converse(() => playTicTacToe(draw, options.computerFirst ? 'X' : 'O'));
    case 'hang':
      return () => converse(() => playHangman(draw));
    case 'rps':
      return () => converse(() => playRockPaperScissors(draw));
  }
}

export async function playGame(name: GameName, options: PlayOptions): Promise<void> {
  const play = await prepare(name, options);
  remember(LAST_GAME_FILE, [name, options.rules ?? '', options.maze ?? '']);
  console.log(tint('bold', GAMES[name].title));
  await play();
}

export async function playLastGame({ seed }: PlayOptions): Promise<void> {
  const [game = '', rules, maze] = recall(LAST_GAME_FILE);
  const name = findGame(game);
  if (!name) throw new Error('There is no last game yet. Start one with "play" or "generate".');
  await playGame(name, { seed, rules, maze });
}

/** Without a terminal the maze is left out of the draw, unless it is the only choice. */
export async function playRandomGame(names: readonly GameName[], { seed }: PlayOptions): Promise<void> {
  const playable = names.filter((name) => name !== 'pacman' || isFullTerminal());
  const draw = seededDraw(seed ? deriveSeed(seed, 0) : randomSeed());
  await playGame(pick(playable.length > 0 ? playable : names, draw), { seed });
}

/** Reads names set apart by spaces or commas, and gives either the games or what is wrong. */
function parseList(list: string): { names: GameName[]; problem?: string } {
  const words = list.match(/[^\s,;]+/g) ?? [];
  const names = [...new Set(words.flatMap((word) => findGame(word) ?? []))];
  const unknown = words.find((word) => !findGame(word));
  const advice = `Choose from ${either(GAME_NAMES)}.`;
  if (unknown) return { names, problem: `There is no game "${printable(unknown)}". ${advice}` };
  return { names, problem: names.length === 0 ? advice : undefined };
}

async function askForList(): Promise<GameName[]> {
  for (;;) {
    const { names, problem } = parseList(await ask(`Which games? (any of ${GAME_NAMES.join(', ')})`));
    if (!problem) return names;
    console.log(problem);
  }
}

export async function playFromList(words: string[], options: PlayOptions): Promise<void> {
  if (words.length === 0) return converse(async () => playRandomGame(await askForList(), options));
  const { names, problem } = parseList(words.join(' '));
  if (problem) throw new UsageError(problem);
  await playRandomGame(names, options);
}
