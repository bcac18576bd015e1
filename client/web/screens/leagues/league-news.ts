import type { TemplateResult } from 'lit';
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { LEAGUE_NEWS } from '../../../../shared/words/en/round.ts';
import { say, sayWith } from '../../../../shared/words/say.ts';
import type { NotificationView } from '../../device/device.ts';
import { lantern } from '../../ui/actors.ts';
import { crest } from '../../ui/crest.ts';
import { leagueName, leagueUrl } from './links.ts';

type Words = { title: unknown; label: string };
type Item = Words & { href: string; face: TemplateResult };

/** News of a league, as an item of the notifications. Of one that the player has lost, only the loss is told. */
export function leagueNews({ kind, league, season, leagueName: lost }: NotificationView): Item | undefined {
  if (lost) {
    const sentence = kind === 'league_closed' ? LEAGUE_NEWS.closed : LEAGUE_NEWS.removed;
    return { href: pageUrl('/leagues'), face: lantern(), ...words(sentence, lost) };
  }
  if (!league) return undefined;
  const isSeason = kind === 'league_season';
  return {
    href: leagueUrl(league.id, isSeason ? 'seasons' : 'members', season),
    face: crest(league.id),
    ...words(isSeason ? LEAGUE_NEWS.season : LEAGUE_NEWS.owner, league.name),
  };
}

const words = (sentence: (typeof LEAGUE_NEWS)[keyof typeof LEAGUE_NEWS], name: string): Words => ({
  title: sayWith(sentence, { league: leagueName({ name }) }),
  label: say(sentence, { league: name }),
});
