import type { Draw } from '../../../shared/mini-games/chance.ts';
import { describeRound, HANDS, playRound } from '../../../shared/mini-games/rock-paper-scissors.ts';
import { choose } from '../io/prompt.ts';

export async function playRockPaperScissors(draw: Draw): Promise<void> {
  const hand = await choose('What do you choose?', HANDS);
  console.log(`You chose ${hand}. ${describeRound(playRound(hand, draw))}`);
}
