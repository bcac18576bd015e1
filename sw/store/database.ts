import { type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Explanation } from '../../shared/words/reasons.ts';
import { DATABASE_VERSION, type Schema } from './schema.ts';
import { upgrade } from './upgrade.ts';

/** One page's or worker's handle on the device's storage, with all that it needs of its surroundings. */
export interface Store {
  name: string;
  fetch: (path: string, init: RequestInit) => Promise<Response>;
  /** Runs `work` while no other tab or worker is talking to the server, where the browser can tell. */
  lock: <T>(work: () => Promise<T>) => Promise<T>;
  /** Tells every tab that what it shows has changed. */
  announce: () => void;
  /** Words the server's errors for the player. The worker shows none, so it goes without those sentences. */
  explain?: (error: Explanation) => string;
  database?: Promise<IDBPDatabase<Schema>>;
  transactions?: Set<{ abort(): void }>;
  /** Set while the page is frozen. */
  thawed?: Promise<unknown>;
}

type AllStores = StoreNames<Schema>[];
export type Reading = IDBPTransaction<Schema, AllStores, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Schema, AllStores, 'readwrite'>;

export function read<T>(store: Store, work: (tx: Reading) => Promise<T>): Promise<T> {
  return transact(store, 'readonly', 'default', work);
}

/** Resolves once the change is on the disk and has been announced. `work` may be run twice. */
export async function write<T>(store: Store, work: (tx: Writing) => Promise<T>): Promise<T> {
  const result = await transact(store, 'readwrite', 'strict', work);
  store.announce();
  return result;
}

/** For what no screen shows and a power cut may take: it neither waits for the disk nor announces. */
export function writeQuietly<T>(store: Store, work: (tx: Writing) => Promise<T>): Promise<T> {
  return transact(store, 'readwrite', 'relaxed', work);
}

/**
 * WebKit lets a page that is frozen for the Back button keep its transactions open, which blocks every other
 * tab and the worker. So they are undone, and tried again once it has thawed.
 */
export function freeze(store: Store, thawed: Promise<unknown>): void {
  store.thawed = thawed.then(() => (store.thawed = undefined));
  for (const tx of store.transactions ?? []) {
    try {
      tx.abort();
    } catch {
      // It is already committing, which needs nothing more of the page.
    }
  }
}

/** iOS drops the connections of a page in the background, so a failure gets one more try on a new one. */
async function transact<Mode extends IDBTransactionMode, T>(
  store: Store,
  mode: Mode,
  durability: IDBTransactionDurability,
  work: (tx: IDBPTransaction<Schema, AllStores, Mode>) => Promise<T>,
): Promise<T> {
  const attempt = async (): Promise<T> => {
    const database = await (store.database ??= connect(store));
    if (store.thawed) await store.thawed;
    const tx = database.transaction([...database.objectStoreNames], mode, { durability });
    const open = (store.transactions ??= new Set()).add(tx);
    const working = work(tx).catch((error: unknown) => {
      // IndexedDB undoes a transaction whose request failed, but would commit one whose code threw.
      if (!tx.error) tx.abort();
      throw error;
    });
    const [result] = await Promise.all([working, tx.done.finally(() => open.delete(tx))]);
    return result;
  };

  try {
    return await attempt();
  } catch {
    disconnect(store);
    return attempt();
  }
}

async function connect(store: Store): Promise<IDBPDatabase<Schema>> {
  // Letting go at once means that no upgrade ever waits for this tab.
  const blocking = (): void => disconnect(store);
  try {
    return await openDB(store.name, DATABASE_VERSION, { upgrade, blocking });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'VersionError')) throw error;
    // A newer build has upgraded the database, and has only added to it.
    return openDB(store.name, undefined, { blocking });
  }
}

function disconnect(store: Store): void {
  store.database?.then(
    (database) => database.close(),
    () => {},
  );
  store.database = undefined;
}
