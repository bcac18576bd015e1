import type { Events } from '../../../../shared/maze-game/events.ts';
import type { Run } from '../../../../shared/maze-game/run.ts';
import type { Match } from './match.ts';
import type { Plan } from './plan.ts';

/**
 * What a kind of game adds to the play screens: an attempt, a race, a stage. It comes with the plan, so its
 * code loads only for a game that needs it. The parts that return markup are asked at each render.
 */
export interface Occasion {
  /** Present if the game is the player's one attempt at a contest. */
  attempt?: AttemptParts;
  /** On the start screen, under the name. */
  tagline?: string;
  /** On the start screen, in place of both. */
  poster?: unknown;
  /** Over the maze for a moment before the first Ready. Steering or a tap skips it. */
  intro?(match: Match): unknown;
  /** Under the score. */
  banner?(match: Match): unknown;
  /** A sentence that stays over the maze for as long as it is returned. */
  hint?(match: Match): string | undefined;
  /** Asked after every tick, for a few words to call out. */
  news?(match: Match, events: Events): string | undefined;
  /** What giving up would cost. If it would cost anything, Give up asks first. */
  stakes?(match: Match): string | undefined;
  /** The head of the ticket, in place of "Game over" and the score. It has a `#verdict` and a `#final`. */
  result?(match: Match): unknown;
  /** On the ticket, the next thing to aim for, in place of the usual one. */
  goal?(match: Match): unknown;
  /** The ticket's small print, in place of the mode and the level. */
  facts?(isSaved: boolean): string;
  /** On the ticket, just before Play again. */
  onward?(match: Match): unknown;
  /** On the ticket, in place of Play again. */
  ways?(match: Match): unknown;
  /** Where closing the ticket leads, if not to the start screen. */
  home?: string;
  /** What Play again starts, if not the same plan. */
  again?(): Plan;
}

export interface AttemptParts {
  mayRelax: boolean;
  /** The run to race, where the plan has no rival because it may be unsealed only in mid-game. */
  rivalRun?: Promise<Run | undefined>;
  /** On the pause sheet: `usual`, unless something has happened to the contest. */
  note?(usual: string): unknown;
  /** On the ticket once the run is saved, in place of the challenge form. */
  stub?(match: Match): unknown;
}
