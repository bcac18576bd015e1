import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { coalesce } from '../../../sw/store/coalesce.ts';
import { DeviceController } from './snapshot.ts';

/**
 * What a component needs from storage beyond the snapshot, such as a page of a list. It is read again
 * whenever the snapshot or the arguments change: `new Stored(this, findChallenge, () => [this.id])`.
 */
export class Stored<T, Args extends unknown[]> implements ReactiveController {
  value?: T;
  /** False until the first reading has ended, well or not. */
  isRead = false;
  readonly #device: DeviceController;
  readonly #args: () => Args;
  readonly #read: () => Promise<void>;
  #readFor: unknown[] = [];

  constructor(host: ReactiveControllerHost, read: (...args: Args) => Promise<T>, args: () => [...Args]) {
    this.#device = new DeviceController(host);
    this.#args = args;
    this.#read = coalesce(async () => {
      this.value = await read(...args()).catch(() => this.value);
      this.isRead = true;
      host.requestUpdate();
    });
    host.addController(this);
  }

  hostUpdate(): void {
    const inputs = [this.#device.snapshot, ...this.#args()];
    if (inputs.every((input, index) => input === this.#readFor[index])) return;
    this.#readFor = inputs;
    void this.#read();
  }
}
