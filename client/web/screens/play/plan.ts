import { type Mode, modeOf, newTerms, type Terms } from '../../../../shared/maze-game/play-modes.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';
import { randomId } from '../../../../sw/store/random-id.ts';
import type { Progress, Tallies } from '../../../../sw/store/schema.ts';
import type { Opponent } from '../../ui/contest/sides.ts';
import type { Occasion } from './occasion.ts';

/** Somebody whose score is the one to reach. */
export interface Rival extends Opponent {
  score: number;
  /** Offline, a sender's run may never have been fetched. */
  run: Promise<Run | undefined>;
}

/** A game that is about to be played, and what for. */
export interface Plan {
  rules: string;
  maze: string;
  context: Progress['context'];
  rival?: Rival;
  occasion?: Occasion;
}

// In CSS pixels: the room that the score and the thumb pad take, and the smallest comfortable tile.
const UPRIGHT_CHROME = 240;
const SIDEWAYS_CHROME = 340;
const HUNTER_TILE = 20;
const HUNTER_SHORT_SIDE_TILES = 27;

export const todayUtc = (): string => new Date().toISOString().slice(0, 10);

/** The player's best at a mode, or at a stage. */
export function bestScore(
  { bests, stageBests }: Pick<Tallies, 'bests' | 'stageBests'>,
  terms: Terms,
): number {
  return (stageBests[terms.maze] ?? bests[modeOf(terms)!])?.score ?? 0;
}

/** A game for its own sake. */
export function freePlan(mode: Mode): Plan {
  const [width, height] =
    innerHeight >= innerWidth
      ? [innerWidth, innerHeight - UPRIGHT_CHROME]
      : [innerWidth - SIDEWAYS_CHROME, innerHeight];
  const tile = Math.max(HUNTER_TILE, Math.min(width, height) / HUNTER_SHORT_SIDE_TILES);
  const room = { cols: width / tile, rows: height / tile };
  return { ...newTerms(mode, { ...room, date: todayUtc(), seed: randomId() }), context: {} };
}
