let next: Promise<void> | undefined;

/** Resolves for all of its callers together, once the event loop has read whatever has arrived. */
export function nextTurn(): Promise<void> {
  next ??= new Promise((resolve) =>
    setImmediate(() => {
      next = undefined;
      resolve();
    }),
  );
  return next;
}
