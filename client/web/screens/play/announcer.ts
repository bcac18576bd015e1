import { CLEARED_LEVEL, type Events, WON_LIFE } from '../../../../shared/maze-game/events.ts';
import { PLAY } from '../../../../shared/words/en/play.ts';
import { say } from '../../../../shared/words/say.ts';
import { speaker } from '../../sound/speaker.ts';
import type { Match } from './match.ts';

const NEWS_TICKS = 90;

/** Picks the few words that are called out over the maze, and to a screen reader. */
export class Announcer {
  text = '';
  readonly #match: Match;
  #news = '';
  #newsEndsAt = 0;

  constructor(match: Match) {
    this.#match = match;
    this.listen(0, 0);
  }

  /** Call it after each tick. It says whether `text` has changed. */
  listen(best: number, events: Events): boolean {
    const { game } = this.#match.scene;
    const news = this.#newsIn(best, events);
    if (news) [this.#news, this.#newsEndsAt] = [news, game.tick + NEWS_TICKS];
    else if (game.tick >= this.#newsEndsAt) this.#news = '';

    const before = this.text;
    this.text = game.phase === 'ready' ? say(PLAY.ready) : this.#news;
    return this.text !== before;
  }

  #newsIn(best: number, events: Events): string {
    const match = this.#match;
    const news = match.plan.occasion?.news?.(match, events);
    if (news) return news;
    if (best > 0 && match.justReached(best + 1)) {
      speaker?.playFanfare();
      return say(PLAY.newBest);
    }
    if (events & CLEARED_LEVEL) return say(PLAY.levelClear, { level: match.scene.game.level });
    return events & WON_LIFE ? say(PLAY.extraLife) : '';
  }
}
