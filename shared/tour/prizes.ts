import { countMedals, type Medal, type StageBests } from './medals.ts';

/** The skins that medals unlock, and on how many stages the medal is needed. */
export const PRIZES = {
  dumpling: { medal: 'bronze', count: 4 },
  koi: { medal: 'silver', count: 8 },
  cat: { medal: 'bronze', count: 20 },
  dragon: { medal: 'gold', count: 10 },
} as const satisfies Record<string, { medal: Medal; count: number }>;

export type Prize = keyof typeof PRIZES;
export const PRIZE_NAMES = Object.keys(PRIZES) as Prize[];

export function hasEarned(bests: StageBests, prize: Prize): boolean {
  return countMedals(bests, PRIZES[prize].medal) >= PRIZES[prize].count;
}
