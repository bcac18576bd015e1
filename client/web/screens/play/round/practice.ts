import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { ROUND } from '../../../../../shared/words/en/round.ts';
import { say } from '../../../../../shared/words/say.ts';
import { findRound, type RoundView } from '../../../device/leagues.ts';
import { type Notice, notice } from '../notice.ts';
import type { Plan } from '../plan.ts';

export const unknownRound = (): Notice =>
  notice('unknownRound', { href: pageUrl('/leagues'), text: say(ROUND.yourLeagues) });

const leagueOf = ({ leagueId: id }: RoundView): string => pageUrl('/leagues/:id', { id });

export function practiceIn(round: RoundView): Plan {
  const { rules, maze } = round;
  return { rules, maze, context: { isPractice: true, returnTo: leagueOf(round) } };
}

/** A game in a round's maze, once that is free. */
export async function findPractice(roundId: string): Promise<Plan | Notice> {
  const round = await findRound(roundId);
  if (!round) return unknownRound();
  return round.isFree
    ? practiceIn(round)
    : notice('roundSealed', { href: leagueOf(round), text: say(ROUND.seeLeague) });
}
