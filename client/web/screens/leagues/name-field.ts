import { html, type TemplateResult } from 'lit';
import { MAX_LEAGUE_NAME_LENGTH } from '../../../../shared/leagues/limits.ts';
import { checkFreeName } from '../../../../shared/protocol/free-names.ts';
import { LEAGUES } from '../../../../shared/words/en/leagues.ts';
import { because, explain } from '../../../../shared/words/reasons.ts';
import { say } from '../../../../shared/words/say.ts';
import { ApiError } from '../../device/device.ts';

export const nameField = (value = ''): TemplateResult =>
  html`<label class="field">
    ${say(LEAGUES.name)}
    <input name="name" dir="auto" autocomplete="off" required .value=${value} />
  </label>`;

/** The name as it will be kept. It fails as the server would, so that a bad one never waits in the outbox. */
export function readName(typed: string): string {
  const checked = checkFreeName(typed, MAX_LEAGUE_NAME_LENGTH);
  if (!checked.ok) throw new ApiError('invalid_mutation', explain(because(...checked.why)));
  return checked.name;
}
