import { html, type TemplateResult } from 'lit';
import { LEARN } from '../../../../shared/words/en/stage.ts';
import { TOUR } from '../../../../shared/words/en/tour.ts';
import { say } from '../../../../shared/words/say.ts';
import { LANTERN_SKIN } from '../../art/lantern-skin.ts';
import { avatar, ghost } from '../../ui/actors.ts';

/** In words, all that the first street teaches by playing. */
export const learn = (): TemplateResult =>
  html`<section id="learn" class="card stack" tabindex="-1" aria-labelledby="learn-title">
    <h2 id="learn-title">${say(TOUR.learn)}</h2>
    <ul class="lessons">
      ${LANTERN_SKIN.ghosts.map(
        ({ name, color }, index) =>
          html`<li>
            ${avatar(ghost(index))}
            <div>
              <h3 style="color:${color}">${name}</h3>
              <p>${say(LEARN.ghosts[index])}</p>
            </div>
          </li>`,
      )}
      ${LEARN.basics.map(
        ({ title, text }) =>
          html`<li>
            <div>
              <h3>${say(title)}</h3>
              <p>${say(text)}</p>
            </div>
          </li>`,
      )}
    </ul>
  </section>`;
