import type { RatingStep } from '../../../../shared/protocol/profiles.ts';

/** How much of the chart's width shows where the points stood before the first result. */
const LEAD_IN = 0.05;

export interface Move {
  timeMs: number;
  points: number;
}

interface Step {
  /** How far along the chart, from 0 to 1, where 1 is now. */
  along: number;
  total: number;
}

/** The total before the first of `moves`, which are in order, and after each, placed by its time. */
export function pointsHistory(moves: Move[], finalTotal: number, nowMs: number): Step[] {
  const firstMs = moves[0].timeMs;
  // The device's clock may be behind the server's.
  const spanMs = Math.max(nowMs, moves.at(-1)!.timeMs) - firstMs || 1;
  let total = moves.reduce((sum, { points }) => sum - points, finalTotal);
  return [
    { along: 0, total },
    ...moves.map(({ timeMs, points }) => ({
      along: LEAD_IN + ((1 - LEAD_IN) * (timeMs - firstMs)) / spanMs,
      total: (total += points),
    })),
  ];
}

/** A kept copy of the `history` may be older than the `rating`, so what it lacks is one last move. */
export function ratingMoves(history: RatingStep[], rating: number, nowMs: number): Move[] {
  const moves = history.map((step, index) => ({
    timeMs: Date.parse(step.createdAt),
    points: index === 0 ? step.change : step.rating - history[index - 1].rating,
  }));
  const since = rating - (history.at(-1)?.rating ?? rating);
  return since === 0 ? moves : [...moves, { timeMs: Math.max(nowMs, moves.at(-1)!.timeMs), points: since }];
}
