import type { RoundResult } from '../../../../shared/protocol/leagues.ts';
import { HOST_NOTICES } from '../../../../shared/words/en/host-notices.ts';
import { ROUND_NEWS as NEWS } from '../../../../shared/words/en/round.ts';
import { say } from '../../../../shared/words/say.ts';
import type { RoundView } from '../../device/leagues.ts';

/** Equal scores share a rank. */
export const rankAmong = (results: RoundResult[], score: number): number =>
  1 + results.filter((result) => result.score > score).length;

/** What has become of the player's finished attempt, for its ticket and for the league's page. */
export function roundNews({ standing, result, results, closed, wasPlayedElsewhere }: RoundView): string {
  if (wasPlayedElsewhere) return say(NEWS.elsewhere);
  if (result) {
    const place = { rank: rankAmong(results, result.score), played: results.length, count: result.points };
    if (closed) return say(NEWS.final, place);
    return results.length === 1 ? say(NEWS.first) : say(NEWS.soFar, place);
  }
  if (standing === 'removed') return say(HOST_NOTICES.attemptRemoved);
  const isExplained =
    standing === 'waiting' || standing === 'overdue' || standing === 'unsent' || standing === 'uncounted';
  return isExplained ? say(NEWS[standing]) : '';
}
