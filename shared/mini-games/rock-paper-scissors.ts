import { ROCK_PAPER_SCISSORS } from '../words/en/small-games.ts';
import { say } from '../words/say.ts';
import { type Draw, pick } from './chance.ts';

export const HANDS = ['rock', 'paper', 'scissors'] as const;
export type Hand = (typeof HANDS)[number];

export interface Round {
  player: Hand;
  computer: Hand;
  result: 'win' | 'loss' | 'draw';
}

const BEATS: Record<Hand, Hand> = { rock: 'scissors', paper: 'rock', scissors: 'paper' };

export function playRound(player: Hand, draw: Draw): Round {
  const computer = pick(HANDS, draw);
  if (computer === player) return { player, computer, result: 'draw' };
  return { player, computer, result: BEATS[player] === computer ? 'win' : 'loss' };
}

export function describeRound({ computer, result }: Round): string {
  return say(ROCK_PAPER_SCISSORS.rounds[computer][result]);
}
