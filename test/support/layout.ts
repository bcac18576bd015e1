// What a player with a small, zoomed or sideways screen, or with large text, would find wrong with a page.
import type { Locator, Page } from 'playwright-core';

const SCREENS = {
  '320 px': { width: 320, height: 568, text: '100%' },
  '200% zoom': { width: 195, height: 422, text: '100%' },
  '200% text': { width: 390, height: 844, text: '200%' },
  sideways: { width: 568, height: 320, text: '100%' },
};

async function findFaults({ width, text }: { width: number; text: string }) {
  document.documentElement.style.fontSize = text;
  // A canvas follows its box a frame later.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const faults = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : [];
  const nameOf = (control: HTMLElement) => control.ariaLabel ?? (control.innerText || control.outerHTML);
  const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true });
  const controls = [...document.querySelectorAll<HTMLElement>('a, button, input, select, summary')].filter(
    isShown,
  );
  // These lie over others, or scroll by themselves, by design.
  const inFlow = controls.filter(
    (control) => !control.closest('.unread, .suggestions, li[aria-current], .d-pad'),
  );

  for (const [index, control] of inFlow.entries()) {
    const box = control.getBoundingClientRect();
    if (box.left < -1 || box.right > width + 1) faults.push(`off the screen: ${nameOf(control)}`);
    if (control.matches('.button, .chip') && control.scrollWidth > control.clientWidth + 1)
      faults.push(`too small for its name: ${nameOf(control)}`);
    if (control.matches('.field input') && box.width < 5 * parseFloat(getComputedStyle(control).fontSize))
      faults.push(`too small to type in: ${nameOf(control)}`);
    for (const other of inFlow.slice(index + 1)) {
      // The page scrolls under the tabs, and the waiting list under its own edge.
      const layer = '.tab-bar, waiting-list';
      if (control.closest(layer) !== other.closest(layer)) continue;
      // A name stands on the link that is stretched over its row.
      if (other.matches('.player-link') && control.matches('a.whole')) continue;
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      if (across > 2 && down > 2) faults.push(`${nameOf(control)} is under ${nameOf(other)}`);
    }
  }

  /** Out of its own box, unless that scrolls or ends it with an ellipsis. */
  const spills = (text: DOMRect, parent: Element): boolean => {
    const { display, overflowX, textOverflow } = getComputedStyle(parent);
    if (parent instanceof SVGElement || overflowX === 'auto' || textOverflow === 'ellipsis') return false;
    if (display === 'inline' || display === 'contents') return spills(text, parent.parentElement!);
    const box = parent.getBoundingClientRect();
    return text.width > 0 && (text.left < box.left - 2 || text.right > box.right + 2);
  };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node; (node = walker.nextNode());) {
    if (node.parentElement!.closest('.visually-hidden, .link')) continue;
    if (!isShown(node.parentElement!)) continue;
    range.selectNodeContents(node);
    if (spills(range.getBoundingClientRect(), node.parentElement!))
      faults.push(`spills: ${node.textContent}`);
    // Japanese and Chinese break anywhere, and so may a long username.
    const words = /(?<![\p{L}\d_])([\p{sc=Latin}\p{sc=Arabic}]{2,19}|[\d,]+)(?![\p{L}\d_])/gu;
    for (const { 0: word, index } of node.textContent!.matchAll(words)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`split: ${word}`);
    }
  }
  document.documentElement.style.fontSize = '';
  return faults;
}

/** Tries the page on each screen and puts it back as it was, or else takes it at its own size alone. */
export async function layoutFaults(page: Page, { isResized = true } = {}) {
  const before = page.viewportSize()!;
  if (!isResized) return page.evaluate(findFaults, { ...before, text: '100%' });
  const faults = new Set<string>();
  for (const [name, { text, ...size }] of Object.entries(SCREENS)) {
    await page.setViewportSize(size);
    for (const fault of await page.evaluate(findFaults, { ...size, text })) faults.add(`${name}: ${fault}`);
  }
  await page.setViewportSize(before);
  return [...faults];
}

/** Whether both its top and its foot are on the screen and uncovered, without scrolling. */
export const isWhole = (control: Locator) => () =>
  control.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });
