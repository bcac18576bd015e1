import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { holdTaps } from '../base/hold-taps.ts';

class Steady extends Directive {
  private arrangement?: string;

  override update({ element }: ElementPart, [arrangement = '']: [string?]): void {
    if (arrangement !== this.arrangement) holdTaps(element);
    this.arrangement = arrangement;
  }

  render(_arrangement?: string): void {}
}

/** `<ul ${steady(ids.join())}>` takes no taps just after it appears, or after its `arrangement` changes. */
export const steady = directive(Steady);
