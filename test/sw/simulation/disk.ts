import 'fake-indexeddb/auto';

const { prototype } = IDBObjectStore;
const { put, delete: remove } = prototype;

/**
 * Runs `work` on a device whose disk takes `goodWrites` more writes and then fails `failures` times.
 * A failure aborts its transaction, as a full disk or a killed process does.
 */
export async function withFailingDisk(goodWrites: number, failures: number, work: () => Promise<unknown>) {
  const unreliable = (write) =>
    function (this: IDBObjectStore, ...args: unknown[]) {
      const request = write.apply(this, args);
      if (goodWrites-- <= 0 && failures-- > 0)
        request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  Object.assign(prototype, { put: unreliable(put), delete: unreliable(remove) });
  await work().finally(() => Object.assign(prototype, { put, delete: remove }));
}
