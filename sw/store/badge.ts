/** Puts the unread count on the app's icon, where the browser can and may. 0 clears it. */
export function showBadge(unread: number): void {
  if ('setAppBadge' in navigator) navigator.setAppBadge(unread).catch(() => {});
}
