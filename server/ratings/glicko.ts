// Glicko-2, with each duel as a rating period of its own. The same steps move a rating and check it.
import rate from 'glicko2-lite';
import { DAY_MS } from '../../shared/challenges/deadlines.ts';
import { FIRST_RATING } from '../../shared/duels/rating.ts';

export interface Figures {
  rating: number;
  deviation: number;
  volatility: number;
}

/** A player's last entry, or undefined before their first. */
export type Last = (Figures & { created_at: number }) | undefined;

const FIRST_FIGURES: Figures = { rating: FIRST_RATING, deviation: 350, volatility: 0.06 };
const PROVISIONAL_DEVIATION = 110;

/** Each of these without a duel counts as an idle rating period. */
const IDLE_PERIOD_MS = 7 * DAY_MS;
/** Rating points to one unit of the scale on which volatility is measured. */
const GLICKO_SCALE = 173.7178;

export const isProvisional = ({ deviation }: Figures): boolean => deviation > PROVISIONAL_DEVIATION;

export const shownRating = (last: Figures | undefined): number => Math.round(last?.rating ?? FIRST_RATING);

/** `score` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function afterResult(own: Last, opponent: Last, score: number, now: number): Figures {
  const [mine, theirs] = [figuresAt(own, now), figuresAt(opponent, now)];
  // The library's types call an opponent's third figure a volatility. It is the score.
  const { rating, rd, vol } = rate(mine.rating, mine.deviation, mine.volatility, [
    [theirs.rating, theirs.deviation, score],
  ]);
  return { rating, deviation: rd, volatility: vol };
}

export function afterVoid(own: Last, voidedChange: number, now: number): Figures {
  const figures = figuresAt(own, now);
  return { ...figures, rating: figures.rating - voidedChange };
}

/** A rating grows less certain while its player stays away. The library has no step for that. */
function figuresAt(last: Last, now: number): Figures {
  if (!last) return FIRST_FIGURES;
  const { rating, deviation, volatility, created_at } = last;
  const idlePeriods = Math.max(0, now - created_at) / IDLE_PERIOD_MS;
  const grown = Math.sqrt(deviation ** 2 + idlePeriods * (volatility * GLICKO_SCALE) ** 2);
  return { rating, deviation: Math.min(grown, FIRST_FIGURES.deviation), volatility };
}
