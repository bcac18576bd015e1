import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isTimeZone } from '../../../../shared/leagues/days.ts';
import { SEASON_LENGTHS, type SeasonDays } from '../../../../shared/leagues/seasons.ts';
import { formatZone } from '../../../../shared/words/zones.ts';
import { LEAGUES } from '../../../../shared/words/en/leagues.ts';
import { say } from '../../../../shared/words/say.ts';
import { navigate } from '../../base/router.ts';
import { randomId, save } from '../../device/device.ts';
import { choice } from '../../ui/choices.ts';
import { DeviceElement } from '../../ui/device-element.ts';
import { leagueUrl } from './links.ts';
import { nameField, readName } from './name-field.ts';

/** A device that does not know its own zone reports an offset, or `Etc/Unknown`. */
function deviceZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : 'UTC';
}

/** Starts a league from a name and the length of its seasons. It needs no network. */
@customElement('league-form')
export class LeagueForm extends DeviceElement {
  @state() private seasonDays: SeasonDays = SEASON_LENGTHS[0];
  private readonly timeZone = deviceZone();

  private readonly submit = this.onSubmit<'name'>(async (fields) => {
    const { seasonDays, timeZone } = this;
    const terms = { name: readName(fields.name), seasonDays, timeZone, relaxed: 'relaxed' in fields };
    const leagueId = randomId();
    await save({ type: 'league.create', leagueId, ...terms });
    navigate(leagueUrl(leagueId));
  });

  protected override render(): TemplateResult {
    const lengths = SEASON_LENGTHS.map((count) => [count, say(LEAGUES.seasonDays, { count })] as const);
    return html`<form class="card stack" @submit=${this.submit}>
      <h2>${say(LEAGUES.start)}</h2>
      ${nameField()}
      ${choice(say(LEAGUES.season), lengths, this.seasonDays, (days) => (this.seasonDays = days))}
      <label class="check"><input type="checkbox" name="relaxed" /> ${say(LEAGUES.allowRelaxed)}</label>
      ${this.problemLine()}
      <button class="button primary large">${say(LEAGUES.create)}</button>
      <small class="centred">${say(LEAGUES.zone, { zone: formatZone(this.timeZone) })}</small>
    </form>`;
  }
}
