import type { ReactiveController, ReactiveControllerHost } from 'lit';

const MINUTE_MS = 60_000;

/** Renders its host as each minute begins, so that a page which is left open offline sees midnight pass. */
export class MinuteHand implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #timer?: number;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** When this minute began. */
  get time(): number {
    return Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  }

  hostConnected(): void {
    const turn = (): void => {
      this.#host.requestUpdate();
      this.hostConnected();
    };
    this.#timer = setTimeout(turn, this.time + MINUTE_MS - Date.now());
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
