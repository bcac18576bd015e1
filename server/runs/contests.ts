import type { Contest } from '../attempts/attempts.ts';
import { CHALLENGE_CONTEST } from '../challenges/contest.ts';
import type { ContestKind } from '../database/contest-tables.ts';
import { DUEL_CONTEST } from '../duels/contest.ts';
import { ROUND_CONTEST } from '../leagues/contest.ts';

/** All that a run can be an attempt at. */
export const CONTESTS: Record<ContestKind, Contest> = {
  challenge: CHALLENGE_CONTEST,
  duel: DUEL_CONTEST,
  round: ROUND_CONTEST,
};
