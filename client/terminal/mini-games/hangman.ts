import type { Draw } from '../../../shared/mini-games/chance.ts';
import wordList from '../../../shared/mini-games/hangman-words.txt?raw';
import {
  chancesLeft,
  describeGuess,
  ending,
  guess,
  type Hangman,
  misses,
  revealed,
  startHangman,
} from '../../../shared/mini-games/hangman.ts';
import { ask } from '../io/prompt.ts';
import { plural, tint } from '../io/text.ts';

/** Head, body, arms and legs: one appears with each miss. */
const LIMBS = ['O', '|', '/', '\\', '/', '\\'];

function formatGallows(game: Hangman): string {
  const missed = misses(game);
  const limb = (nth: number): string => (nth < missed.length ? tint('red', LIMBS[nth]) : ' ');
  const letters = revealed(game).map((letter) => letter?.toUpperCase() ?? '_');
  return `
  +---+
  |   ${limb(0)}     ${tint('bold', letters.join(' '))}
  |  ${limb(2)}${limb(1)}${limb(3)}
  |  ${limb(4)} ${limb(5)}    ${plural(chancesLeft(game), 'chance')} left
 ===        ${missed.length > 0 ? `Missed: ${missed.join(' ').toUpperCase()}` : ''}
`;
}

export async function playHangman(draw: Draw): Promise<void> {
  let game = startHangman(wordList, draw);
  console.log(`The word has ${game.word.length} letters.\n${formatGallows(game)}`);
  while (!ending(game)) {
    const turn = guess(game, await ask('Guess a letter or the whole word:'));
    if (turn.game !== game) console.log(formatGallows(turn.game));
    game = turn.game;
    console.log(describeGuess(game, turn.verdict));
  }
}
