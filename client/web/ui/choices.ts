import { html, type TemplateResult } from 'lit';
import { hasEarned, PRIZE_NAMES } from '../../../shared/tour/prizes.ts';
import { SKIN_NAMES } from '../../../shared/words/en/tour.ts';
import { CHOICES } from '../../../shared/words/en/choices.ts';
import { PACE } from '../../../shared/words/en/pace.ts';
import { say } from '../../../shared/words/say.ts';
import { prefer, type Preferences, preferences } from '../base/preferences.ts';
import { getSnapshot } from '../device/snapshot.ts';
import '../art/contrast-skin.ts';
import '../art/earned-skins.ts';
import './choices.css';

type Options<Value> = readonly (readonly [value: Value, text: string])[];

/** A row of radio buttons. `change` bubbles from it, for its owner to render again. */
export function choice<Value>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const option = ([value, text]: Options<Value>[number]): TemplateResult =>
    html`<label class="chip">
      <input type="radio" name=${label} .checked=${value === chosen} @change=${() => choose(value)} />${text}
    </label>`;
  return html`<div class="choice" role="radiogroup" aria-label=${label}>
    <b>${label}</b>${options.map(option)}
  </div>`;
}

export function preference<Name extends keyof Preferences>(
  label: string,
  name: Name,
  options: Options<Preferences[Name]>,
): TemplateResult {
  return choice(label, options, preferences()[name], (value) => prefer({ [name]: value }));
}

/** A skin is the device's, so one that another account earned stays on until it is changed. */
const earnedSkins = (): Options<Preferences['skin']> =>
  PRIZE_NAMES.filter((name) => hasEarned(getSnapshot().stageBests, name) || preferences().skin === name).map(
    (name) => [name, say(SKIN_NAMES[name])],
  );

export const skinChoice = (): TemplateResult =>
  preference(say(CHOICES.skin), 'skin', [
    ['lantern', say(CHOICES.lantern)],
    ['gator', say(CHOICES.gator)],
    ['contrast', say(CHOICES.highContrast)],
    ...earnedSkins(),
  ]);

export const paceChoice = (): TemplateResult =>
  preference(say(PACE.pace), 'relaxed', [
    [false, say(PACE.full)],
    [true, say(PACE.relaxed)],
  ]);

export const soundChoice = (): TemplateResult =>
  preference(say(CHOICES.sound), 'muted', [
    [false, say(CHOICES.on)],
    [true, say(CHOICES.muted)],
  ]);

export const musicChoice = (): TemplateResult =>
  preference(say(CHOICES.music), 'music', [
    [true, say(CHOICES.on)],
    [false, say(CHOICES.off)],
  ]);

export const padChoice = (): TemplateResult =>
  preference(say(CHOICES.pad), 'pad', [
    ['left', say(CHOICES.left)],
    ['right', say(CHOICES.right)],
    ['hidden', say(CHOICES.hidden)],
  ]);

export const padSizeChoice = (): TemplateResult =>
  preference(say(CHOICES.padSize), 'padSize', [
    ['usual', say(CHOICES.usual)],
    ['large', say(CHOICES.large)],
  ]);
