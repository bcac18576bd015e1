import type { TemplateResult } from 'lit';
import { fromNow } from '../../../../shared/words/dates.ts';
import { LEAGUE_NEWS } from '../../../../shared/words/en/round.ts';
import { sayWith } from '../../../../shared/words/say.ts';
import type { NotificationView } from '../../device/device.ts';
import { leagueCard } from './league-card.ts';
import { leagueName, leagueUrl } from './links.ts';

/** News of a league, as an item of the notifications. There is none once the player has left it. */
export function leagueNews(
  { kind, league, createdAt }: NotificationView,
  marker?: TemplateResult,
): TemplateResult | undefined {
  if (!league) return undefined;
  const isSeason = kind === 'league_season';
  return leagueCard({
    league,
    href: leagueUrl(league.id, isSeason ? 'seasons' : 'members'),
    title: sayWith(isSeason ? LEAGUE_NEWS.season : LEAGUE_NEWS.owner, { league: leagueName(league) }),
    detail: fromNow(createdAt),
    marker,
  });
}
