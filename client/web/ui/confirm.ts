import { html, render } from 'lit';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { say } from '../../../shared/words/say.ts';
import { holdTaps } from '../base/hold-taps.ts';

export interface Question {
  title: string;
  text: string;
  /** The words on the button that goes ahead. */
  action: string;
}

interface Answer<Value> {
  value: Value;
  label: string;
  isDangerous?: boolean;
}

/** Asks in a modal sheet. Escape, Back and Cancel all answer no. */
export async function confirmInSheet({ title, text, action }: Question): Promise<boolean> {
  return (await chooseInSheet(title, text, [{ value: 'yes', label: action, isDangerous: true }])) === 'yes';
}

/** The same, with a button for each answer. */
export function chooseInSheet<Value extends string>(
  title: string,
  text: string,
  answers: Answer<Value>[],
): Promise<Value | undefined> {
  const sheet = Object.assign(document.createElement('dialog'), { className: 'sheet', ariaLabel: title });
  if (!sheet.showModal) {
    return Promise.resolve(
      answers.find(({ label }) => confirm(`${title}\n\n${answers.length > 1 ? label : text}`))?.value,
    );
  }
  render(
    html`<form method="dialog" class="stack">
      <h2>${title}</h2>
      <p class="muted">${text}</p>
      ${answers.map(({ value, label, isDangerous }) => html`<button class="button ${isDangerous ? 'danger' : 'mint'}" value=${value}>${label}</button>`)}
      <button class="button" autofocus>${say(PAGES.cancel)}</button>
    </form>`,
    sheet,
  );
  document.body.append(sheet);
  sheet.showModal();
  holdTaps(sheet);
  return new Promise((resolve) => {
    sheet.addEventListener('close', () => {
      sheet.remove();
      resolve(answers.find(({ value }) => value === sheet.returnValue)?.value);
    });
  });
}
