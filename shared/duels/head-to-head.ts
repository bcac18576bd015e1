import type { Duel } from '../protocol/duels.ts';

export interface HeadToHead {
  wins: number;
  losses: number;
  draws: number;
}

/** What a duel adds to the record of one of its players. A device has all its player's duels, and sums them. */
export function countsAs(
  { state, winner }: Pick<Duel, 'state' | 'winner'>,
  username: string,
): keyof HeadToHead | undefined {
  if (state !== 'settled') return undefined;
  if (winner === null) return 'draws';
  return winner === username ? 'wins' : 'losses';
}
