// A run is open in one tab at a time, or two endings would claim its id. A killed page's locks go with it.
// Plain HTTP has no Web Locks, and blocking site data refuses them. There, the first ending to arrive stands.

/** Long enough for the page that a reload replaces to have let go. */
const PATIENCE_MS = 500;

export function holdRun(id: string, signal: AbortSignal): void {
  const released = new Promise((resolve) => signal.addEventListener('abort', resolve));
  navigator.locks?.request(`run ${id}`, () => released).catch(() => {});
}

export async function isOpenElsewhere(id: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return navigator.locks?.request(`run ${id}`, { signal }, () => false).catch(() => signal.aborted) ?? false;
}
