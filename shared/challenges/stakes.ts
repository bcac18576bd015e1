import { TOUR } from '../maze-game/run.ts';
import type { Role } from './states.ts';

/** Who takes the stake after an attempt. A tie goes to the receiver. */
export function winnerOfAttempt(stake: number, attemptScore: number): Role {
  return attemptScore >= stake ? 'receiver' : 'sender';
}

/** What a challenge did to the points of one of its two players: nothing until it has a winner. */
export function pointsMoved({ stake, winner }: { stake: number; winner?: string }, username: string): number {
  if (winner === undefined) return 0;
  return winner === username ? stake : -stake;
}

/** A stage of the Tour has its own rival, and may be locked for the receiver, so its runs are not sent. */
export const canBeStaked = ({ rules }: { rules: string }): boolean => rules !== TOUR;
