import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { fromNow } from '../../../../shared/words/dates.ts';
import { ROUND } from '../../../../shared/words/en/round.ts';
import { say } from '../../../../shared/words/say.ts';
import { AppElement } from '../../base/element.ts';
import { Stored } from '../../device/device.ts';
import { listRoundsToPlay, type RoundView } from '../../device/leagues.ts';
import { MinuteHand } from '../../ui/minute-hand.ts';
import { steady } from '../../ui/steady.ts';
import { leagueCard } from './league-card.ts';
import { leagueName, leagueUrl, playButton } from './links.ts';

/** Today's round of each league, until it is played. It needs no word from the server. */
@customElement('rounds-to-play')
export class RoundsToPlay extends AppElement {
  private readonly clock = new MinuteHand(this);
  private readonly rounds = new Stored(
    this,
    (_time: number) => listRoundsToPlay(),
    () => [this.clock.time],
  );

  protected override render(): TemplateResult | undefined {
    const rounds = this.rounds.value;
    if (!rounds?.length) return undefined;
    return html`<ul
      class="stack"
      aria-label=${say(ROUND.toPlay)}
      ${steady(rounds.map(({ id }) => id).join())}
    >
      ${rounds.map(roundCard)}
    </ul>`;
  }
}

const roundCard = ({ id, league, endsAt }: RoundView): TemplateResult =>
  leagueCard({
    league,
    href: leagueUrl(league.id),
    title: leagueName(league),
    detail: say(ROUND.ends, { when: fromNow(endsAt) }),
    action: playButton(id, '', `league-${league.id}`),
  });
