import { html, render } from 'lit';
import { PAGES } from '../../../shared/words/en/pages.ts';
import { say } from '../../../shared/words/say.ts';
import { holdTaps } from '../base/hold-taps.ts';

interface Question {
  title: string;
  text: string;
  /** The words on the button that goes ahead. */
  action: string;
}

/** Asks in a modal sheet. Escape, Back and Cancel all answer no. */
export function confirmInSheet({ title, text, action }: Question): Promise<boolean> {
  const sheet = Object.assign(document.createElement('dialog'), { className: 'sheet', ariaLabel: title });
  if (!sheet.showModal) return Promise.resolve(confirm(`${title}\n\n${text}`));
  render(
    html`<form method="dialog" class="stack">
      <h2>${title}</h2>
      <p class="muted">${text}</p>
      <button class="button danger" value="yes">${action}</button>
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
      resolve(sheet.returnValue === 'yes');
    });
  });
}
