// Background Sync, which TypeScript's own library leaves out because only Chromium has it.
interface ServiceWorkerRegistration {
  readonly sync?: { register(tag: string): Promise<void> };
}

interface ServiceWorkerGlobalScopeEventMap {
  sync: ExtendableEvent;
}
