const GATHER_MS = 20;

/** Collects items for a moment, then hands them over in batches, so that a busy server makes one query for many. */
export function gather<Item>(
  maxBatch: number,
  handle: (batch: Item[]) => void,
): (items: Iterable<Item>) => void {
  const waiting: Item[] = [];
  const flush = (): void => {
    while (waiting.length > 0) handle(waiting.splice(0, maxBatch));
  };
  return (items) => {
    for (const item of items) if (waiting.push(item) === 1) setTimeout(flush, GATHER_MS).unref();
  };
}
