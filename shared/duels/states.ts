// open ──accept──▶ accepted ──both attempts arrive, or the deadline passes──▶ settled
//   └──▶ declined | expired | cancelled
//
// A duel has the states and the transitions of a challenge. Its opener is the sender.
import type { ChallengeState, Role } from '../challenges/states.ts';

export type DuelState = ChallengeState;

export const otherRole = (role: Role): Role => (role === 'sender' ? 'receiver' : 'sender');

/** Null for a player whose attempt has not arrived. */
export type Scores = Record<Role, number | null>;

/** Who has won once no more attempts can come: whoever did not play loses. Undefined if neither did. */
export function outcomeOf({ sender, receiver }: Scores): Role | 'draw' | undefined {
  if (sender === null) return receiver === null ? undefined : 'receiver';
  if (receiver === null) return 'sender';
  if (sender === receiver) return 'draw';
  return sender > receiver ? 'sender' : 'receiver';
}

/** As a rating counts an outcome: 1 for a win, a half for a draw. */
export function scoreFor(role: Role, outcome: Role | 'draw'): number {
  if (outcome === 'draw') return 0.5;
  return outcome === role ? 1 : 0;
}

/**
 * Whether a player's run is kept from everybody else. The opener's is, until the receiver can no longer
 * decline. The receiver's is, until the opener's has arrived, and that settles the duel.
 */
export function isSealed(state: DuelState, role: Role): boolean {
  return state === 'open' || (state === 'accepted' && role === 'receiver');
}
