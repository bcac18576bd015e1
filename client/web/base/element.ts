import { LitElement } from 'lit';

/** The base of every component. It renders into the light DOM, so style sheets, labels and forms just work. */
export class AppElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
