import { html, type TemplateResult } from 'lit';
import { countMedals, type StageBests } from '../../../../shared/tour/medals.ts';
import { hasEarned, type Prize, PRIZE_NAMES, PRIZES } from '../../../../shared/tour/prizes.ts';
import { SKIN_NAMES, SKIN_PRICES, TOUR } from '../../../../shared/words/en/tour.ts';
import { say } from '../../../../shared/words/say.ts';
import { EARNED_PLAYERS } from '../../art/earned-skins.ts';
import { preferences } from '../../base/preferences.ts';
import { avatar, lantern } from '../../ui/actors.ts';

/** The skins that medals unlock, with how far off each is. */
export function prizeShelf(bests: StageBests, wear: (skin: Prize | 'lantern') => void): TemplateResult {
  function prize(name: Prize): TemplateResult {
    const { medal, count } = PRIZES[name];
    const isEarned = hasEarned(bests, name);
    const isWorn = preferences().skin === name;
    const skin = say(SKIN_NAMES[name]);
    return html`<li class=${isEarned ? '' : 'unearned'}>
      ${avatar(lantern(0, 0, 20, EARNED_PLAYERS[name]))}
      <span>${skin}<small>${say(SKIN_PRICES[medal], { count })}</small></span>
      ${
        isEarned
          ? html`<button
              class="chip"
              aria-label=${say(TOUR.wearSkin, { skin })}
              aria-pressed=${isWorn}
              @click=${() => wear(isWorn ? 'lantern' : name)}
            >
              ${say(TOUR.wear)}
            </button>`
          : html`<b>${say(TOUR.progress, { count: countMedals(bests, medal), wanted: count })}</b>`
      }
    </li>`;
  }
  return html`<section class="card stack prizes" aria-labelledby="prizes-title">
    <h2 id="prizes-title">${say(TOUR.skins)}</h2>
    <ul class="rows">
      ${PRIZE_NAMES.map(prize)}
    </ul>
  </section>`;
}
