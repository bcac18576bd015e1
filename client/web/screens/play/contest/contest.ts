import type { RunStart } from '../../../../../shared/maze-game/run.ts';
import type { Notice } from '../notice.ts';
import type { Plan } from '../plan.ts';

/** The player's one run at a contest, under an id that was fixed beforehand. */
export interface Attempt extends RunStart {
  /** Why it cannot be begun. One that has been begun here resumes all the same. */
  obstacle?: Notice;
  /** It starts paused, so that the note on the pause sheet is read first. */
  hasWarning?: boolean;
  /** Once it is over, the game that Play again begins at the same address. */
  sequel?: Plan;
}

/** What sets one kind of contest apart. `id` is the contest's, and `visit.ts` does the rest. */
export interface Contest {
  find(id: string): Promise<Attempt | Notice>;
  /** Adds the rival, and an occasion that has an `attempt`, even if the contest is no longer known. */
  dress(plan: Plan, id: string): Promise<Plan>;
  /** What the game is called on its pause sheet, and among paused games. */
  title(plan: Plan, id: string): Promise<string>;
}
