import { LAST_SECONDS, secondsLeft } from '../../../shared/maze-game/clock.ts';
import { RUSH } from '../../../shared/maze-game/run.ts';
import { newestHalf } from '../../../shared/maze-game/rush/halves.ts';
import type { Game } from '../../../shared/maze-game/state.ts';
import { GAUGE_NEWS } from '../../../shared/words/en/gauges.ts';
import { joinSentences } from '../../../shared/words/lists.ts';
import { say } from '../../../shared/words/say.ts';

const SECONDS_CALLED = [30, LAST_SECONDS, 5];

type Reading = Record<'seconds' | 'multiplier' | 'chain' | 'level', number> & { isCaught: boolean };

const readGauges = (game: Game): Reading => ({
  seconds: secondsLeft(game) ?? 0,
  multiplier: game.rush.multiplier,
  chain: game.captures,
  level: game.level,
  isCaught: game.phase === 'dying',
});

/** Puts the changes of the gauges into words, for a screen reader. */
export class GaugeNews {
  #before?: Reading;
  #latest = '';

  /** The latest news, which stands until there is more. */
  about(game: Game): string {
    const now = readGauges(game);
    const before = this.#before ?? now;
    this.#before = now;
    const passed = (seconds: number): boolean => before.seconds > seconds && now.seconds <= seconds;

    const news = [
      passed(60) && say(GAUGE_NEWS.minuteLeft),
      SECONDS_CALLED.some(passed) && say(GAUGE_NEWS.secondsLeft, { count: now.seconds }),
    ];
    if (game.rules.name === RUSH) {
      news.push(
        now.isCaught && !before.isCaught && say(GAUGE_NEWS.caught),
        now.multiplier > before.multiplier && say(GAUGE_NEWS.raised, now),
        now.level > before.level && say(GAUGE_NEWS.refilled[newestHalf(game)]),
        now.chain > Math.max(1, before.chain) && say(GAUGE_NEWS.chain, now),
      );
    }
    const sentences = news.filter((each) => each !== false);
    if (sentences.length > 0) this.#latest = joinSentences(sentences);
    return this.#latest;
  }
}
