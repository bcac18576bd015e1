import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { type ApiError, type Copy, fetchCopy, getCopy } from '../device/device.ts';
import { getSnapshot } from '../device/snapshot.ts';
import { fromNow } from './format.ts';
import { emptyState, lostStall } from './scenes.ts';

interface Lookup<T> {
  path: string;
  copy?: Copy<T>;
  error?: ApiError;
}

/** Something that lives on the server: its last copy at once, then a fresh one if the network allows. */
export class Remote<T> {
  private readonly host: ReactiveControllerHost;
  private lookup: Lookup<T> = { path: '' };
  private occasion = '';

  constructor(host: ReactiveControllerHost) {
    this.host = host;
  }

  get value(): T | undefined {
    return this.lookup.copy?.value;
  }

  /** Looks `path` up, and again when the network returns or a sync may have changed the answer. */
  follow(path: string): void {
    const { connection, waiting, profile } = getSnapshot();
    const occasion = [path, connection, waiting === 0, profile?.points].join();
    if (occasion === this.occasion) return;
    this.occasion = occasion;
    this.lookup = { path, copy: path === this.lookup.path ? this.lookup.copy : undefined };
    void this.fill(this.lookup);
  }

  /** Says why there is no value, or how old it is when it could not be renewed. */
  notice(): TemplateResult | undefined {
    const { copy, error } = this.lookup;
    if (!error) return copy ? undefined : html`<p class="muted centred">Looking it up…</p>`;
    if (!copy) return emptyState(lostStall(), 'Nothing to show', error.message);
    return html`<p class="muted centred">Offline. This copy is from ${fromNow(copy.fetchedAt)}.</p>`;
  }

  private async fill(lookup: Lookup<T>): Promise<void> {
    try {
      lookup.copy = await getCopy<T>(lookup.path);
      this.host.requestUpdate();
      lookup.copy = await fetchCopy<T>(lookup.path);
    } catch (error) {
      lookup.error = error as ApiError;
      if (lookup.error.code === 'not_found') lookup.copy = undefined;
    }
    this.host.requestUpdate();
  }
}
