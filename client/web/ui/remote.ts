import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { ArgumentsOf, GetRouteName, ReplyOf } from '../../../shared/protocol/routes.ts';
import { type ApiError, type Copy, fetchCopy, getCopy } from '../device/device.ts';
import { getSnapshot } from '../device/snapshot.ts';
import { fromNow } from './format.ts';
import { emptyState, lostStall } from './scenes.ts';

interface Lookup<T> {
  /** Tells one thing that is looked up from another. */
  key: string;
  copy?: Copy<T>;
  error?: ApiError;
}

/** Something that lives on the server: its last copy at once, then a fresh one if the network allows. */
export class Remote<Name extends GetRouteName> {
  private readonly host: ReactiveControllerHost;
  private readonly route: Name;
  private lookup: Lookup<ReplyOf<Name>> = { key: '' };
  private occasion = '';

  constructor(host: ReactiveControllerHost, route: Name) {
    this.host = host;
    this.route = route;
  }

  get value(): ReplyOf<Name> | undefined {
    return this.lookup.copy?.value;
  }

  /** Looks it up, and again when the network returns or a sync may have changed the answer. */
  follow(...input: ArgumentsOf<Name>): void {
    const key = JSON.stringify(input);
    const { connection, waiting, profile } = getSnapshot();
    const occasion = [key, connection, waiting === 0, profile?.points].join();
    if (occasion === this.occasion) return;
    this.occasion = occasion;
    this.lookup = { key, copy: key === this.lookup.key ? this.lookup.copy : undefined };
    void this.fill(this.lookup, input);
  }

  /** Says why there is no value, or how old it is when it could not be renewed. */
  notice(): TemplateResult | undefined {
    const { copy, error } = this.lookup;
    if (!error) return copy ? undefined : html`<p class="muted centred">Looking it up…</p>`;
    if (!copy) return emptyState(lostStall(), 'Nothing to show', error.message);
    return html`<p class="muted centred">Offline. This copy is from ${fromNow(copy.fetchedAt)}.</p>`;
  }

  private async fill(lookup: Lookup<ReplyOf<Name>>, input: ArgumentsOf<Name>): Promise<void> {
    try {
      lookup.copy = await getCopy(this.route, ...input);
      this.host.requestUpdate();
      lookup.copy = await fetchCopy(this.route, ...input);
    } catch (error) {
      lookup.error = error as ApiError;
      if (lookup.error.code === 'not_found') lookup.copy = undefined;
    }
    this.host.requestUpdate();
  }
}
