// Every rule set and maze but the first screen's, which has Classic in the main maze. The engine imports
// this as `#expansion`, for which package.json gives browsers `expansion.browser.ts`.
import { HUNTER_RULES } from './hunter/rules.ts';
import { arenaLayout, dailyLayout } from './mazes/daily.ts';
import { generatedLayout } from './mazes/generated.ts';
import type { Layout } from './mazes/layout.ts';
import type { MazeName } from './mazes/names.ts';
import { type CLASSIC, HUNTER, type RulesName, RUSH, TOUR } from './run.ts';
import { RUSH_RULES } from './rush/rules.ts';
import type { Rules } from './state.ts';
import { TOUR_RULES } from './tour/rules.ts';
import { stageLayout } from './tour/stages.ts';

export interface Expansion {
  /** Every version ever released stays here, so that old runs still replay. */
  rules: Record<Exclude<RulesName, typeof CLASSIC>, Rules>;
  layoutOf(name: Exclude<MazeName, { kind: 'main' }>): Layout;
}

const EXPANSION: Expansion = {
  rules: { [HUNTER]: HUNTER_RULES, [RUSH]: RUSH_RULES, [TOUR]: TOUR_RULES },
  layoutOf(name) {
    switch (name.kind) {
      case 'arena':
        return arenaLayout(name.seed);
      case 'stage':
        return stageLayout(name.number);
      case 'daily':
        return dailyLayout(name.date);
      case 'generated':
        return generatedLayout(name.cols, name.rows, name.seed);
    }
  },
};

export const expansion = (): Expansion => EXPANSION;

/** Only a browser has anything to wait for. */
export const loadExpansion = (): Promise<void> => Promise.resolve();
