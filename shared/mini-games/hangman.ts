import { HANGMAN } from '../words/en/small-games.ts';
import { say } from '../words/say.ts';
import { type Draw, pick } from './chance.ts';

const CHANCES = 6;

export interface Hangman {
  readonly word: string;
  /** Every letter and word tried so far, once each, in lower case. */
  readonly guesses: readonly string[];
}

/** Only a miss costs a chance. */
export type Verdict = 'hit' | 'miss' | 'repeat' | 'invalid';

/** `wordList` is the text of hangman-words.txt: a word on each line that is not part of the notice. */
export function startHangman(wordList: string, draw: Draw): Hangman {
  return { word: pick(wordList.match(/^[a-z]+$/gm) ?? [], draw), guesses: [] };
}

function isHit(word: string, attempt: string): boolean {
  return attempt.length === 1 ? word.includes(attempt) : attempt === word;
}

/** Tries a letter or the whole word. Letters of any other count are taken for a slip of the finger. */
export function guess(game: Hangman, typed: string): { game: Hangman; verdict: Verdict } {
  const { word, guesses } = game;
  const attempt = typed.normalize('NFKC').trim().toLowerCase();
  const fits = attempt.length === 1 || attempt.length === word.length;
  if (!fits || !/^[a-z]+$/.test(attempt)) return { game, verdict: 'invalid' };
  if (guesses.includes(attempt)) return { game, verdict: 'repeat' };
  return { game: { word, guesses: [...guesses, attempt] }, verdict: isHit(word, attempt) ? 'hit' : 'miss' };
}

export function misses({ word, guesses }: Hangman): string[] {
  return guesses.filter((attempt) => !isHit(word, attempt));
}

export function chancesLeft(game: Hangman): number {
  return CHANCES - misses(game).length;
}

/** The word's letters, with null for each that is still hidden. */
export function revealed({ word, guesses }: Hangman): (string | null)[] {
  return word.split('').map((letter) => (guesses.includes(letter) || guesses.includes(word) ? letter : null));
}

/** How the game ended, or null while it goes on. */
export function ending(game: Hangman): 'won' | 'lost' | null {
  if (!revealed(game).includes(null)) return 'won';
  return chancesLeft(game) === 0 ? 'lost' : null;
}

/** What to tell the player after a guess, given the game that it led to. */
export function describeGuess(game: Hangman, verdict: Verdict): string {
  const word = game.word.toUpperCase();
  if (ending(game) === 'won') return say(HANGMAN.won, { word });
  if (ending(game) === 'lost') return say(HANGMAN.lost, { word });
  return say(HANGMAN[verdict], { guess: game.guesses.at(-1)?.toUpperCase() ?? '', count: word.length });
}
