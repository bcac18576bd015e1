import type { TemplateResult } from 'lit';
import { LEAGUE_NEWS } from '../../../../shared/words/en/round.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import type { NotificationView } from '../../device/device.ts';
import { crest } from '../../ui/crest.ts';
import { seasonDay, todayIn } from './calendar.ts';
import { leagueName, leagueUrl } from './links.ts';

/** News of a league, as an item of the notifications. There is none once the player has left it. */
export function leagueNews({
  kind,
  league,
  createdAt,
}: NotificationView): { href: string; face: TemplateResult; title: unknown; label: string } | undefined {
  if (!league) return undefined;
  const isSeason = kind === 'league_season';
  const sentence = isSeason ? LEAGUE_NEWS.season : LEAGUE_NEWS.owner;
  const { season } = seasonDay(league, todayIn(league, Date.parse(createdAt)));
  return {
    href: isSeason ? leagueUrl(league.id, 'seasons', season - 1) : leagueUrl(league.id, 'members'),
    face: crest(league.id),
    title: sayWith(sentence, { league: leagueName(league) }),
    label: say(sentence, { league: league.name }),
  };
}
