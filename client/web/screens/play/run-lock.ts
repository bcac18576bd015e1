// A run is open in one tab at a time, or two endings would claim its id. A killed page's locks go
// with it. Plain HTTP has no Web Locks, and there the first ending to reach the server stands.

/** Long enough for the page that a reload replaces to have let go. */
const PATIENCE_MS = 500;

export function holdRun(id: string, signal: AbortSignal): void {
  if (!isSecureContext) return;
  const released = new Promise((resolve) => signal.addEventListener('abort', resolve));
  void navigator.locks.request(`run ${id}`, () => released);
}

export async function isOpenElsewhere(id: string): Promise<boolean> {
  if (!isSecureContext) return false;
  const options = { signal: AbortSignal.timeout(PATIENCE_MS) };
  return navigator.locks.request(`run ${id}`, options, () => false).catch(() => true);
}
