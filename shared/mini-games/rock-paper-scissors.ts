import { type Draw, pick } from './chance.ts';

export const HANDS = ['rock', 'paper', 'scissors'] as const;
export type Hand = (typeof HANDS)[number];

export interface Round {
  player: Hand;
  computer: Hand;
  result: 'win' | 'loss' | 'draw';
}

const STRENGTHS: Record<Hand, { beats: Hand; how: string }> = {
  rock: { beats: 'scissors', how: 'Rock blunts scissors.' },
  paper: { beats: 'rock', how: 'Paper wraps rock.' },
  scissors: { beats: 'paper', how: 'Scissors cut paper.' },
};

export function playRound(player: Hand, draw: Draw): Round {
  const computer = pick(HANDS, draw);
  if (computer === player) return { player, computer, result: 'draw' };
  return { player, computer, result: STRENGTHS[player].beats === computer ? 'win' : 'loss' };
}

export function describeRound({ player, computer, result }: Round): string {
  const verdict = {
    win: `${STRENGTHS[player].how} You win!`,
    loss: `${STRENGTHS[computer].how} You lose.`,
    draw: 'It is a draw.',
  }[result];
  return `The computer chose ${computer}. ${verdict}`;
}
