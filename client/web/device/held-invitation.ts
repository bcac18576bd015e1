// The invitation that a guest was looking at. However they go on to register, they land on its challenge.
// It is kept for the tab alone, and a browser that blocks storage falls back on the page's own links.
const KEY = 'held-invitation';

export function heldInvitation(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) || undefined;
  } catch {
    return undefined;
  }
}

/** An empty code lets go of it. */
export function holdInvitation(code: string): void {
  try {
    sessionStorage.setItem(KEY, code);
  } catch {
    // See above.
  }
}
