import { CLEARED_LEVEL, type Events, WON_LIFE } from '../../../../shared/maze-game/events.ts';
import { speaker } from '../../sound/speaker.ts';
import type { Match } from './match.ts';

const NEWS_TICKS = 90;

/** Picks the few words that are called out over the maze, and to a screen reader. */
export class Announcer {
  text = '';
  readonly #match: Match;
  #score: number;
  #news = '';
  #newsEndsAt = 0;

  constructor(match: Match) {
    this.#match = match;
    this.#score = match.scene.game.score;
    this.listen(0, 0);
  }

  /** Call it after each tick. It says whether `text` has changed. */
  listen(best: number, events: Events): boolean {
    const { game } = this.#match.scene;
    const news = this.#newsIn(best, events);
    this.#score = game.score;
    if (news) [this.#news, this.#newsEndsAt] = [news, game.tick + NEWS_TICKS];
    else if (game.tick >= this.#newsEndsAt) this.#news = '';

    const before = this.text;
    this.text = game.phase === 'ready' ? 'Ready' : this.#news;
    return this.text !== before;
  }

  #newsIn(best: number, events: Events): string {
    const { rival, context } = this.#match.plan;
    const { game } = this.#match.scene;
    const reached = (score: number): boolean => this.#score < score && game.score >= score;
    let milestone = '';
    if (best > 0 && reached(best + 1)) milestone = 'New best!';
    if (rival && reached(rival.score)) milestone = context.challengeId ? 'Stake matched!' : 'Matched!';
    if (milestone) {
      speaker?.playFanfare();
      return milestone;
    }
    if (events & CLEARED_LEVEL) return `Level ${game.level} clear!`;
    return events & WON_LIFE ? 'Extra life!' : '';
  }
}
