import { Directive, directive, type ElementPart } from 'lit/directive.js';

class LiveText extends Directive {
  private text?: string;

  override update({ element }: ElementPart, [text]: [string]): void {
    if (text === this.text) return;
    this.text = text;
    const node = element.firstChild;
    if (node instanceof Text && !node.nextSibling) node.data = text;
    else element.textContent = text;
  }

  render(_text: string): void {}
}

/**
 * `<b ${liveText(score)}></b>` is for a text that changes many times a second. It keeps its node, since a new one
 * is restyled. Unlike Lit's own binding, it goes on working when a browser's translation has swapped that node.
 */
export const liveText = directive(LiveText);
