import { coalesce } from '../../../sw/store/coalesce.ts';
import { keptDisplayNames, renewDisplayNames } from '../../../sw/store/display-names.ts';
import type { Owner } from '../../../sw/store/schema.ts';
import { hearOfWantedNames } from './display-names.ts';
import { currentOwner, store } from './page-store.ts';
import { getSnapshot, publish, subscribe } from './snapshot.ts';

const wanted = new Set<string>();
let loadedFor: Owner | undefined;

function show(displayNames: ReadonlyMap<string, string>): void {
  const shown = getSnapshot().displayNames;
  const isSame =
    shown.size === displayNames.size && [...shown].every(([key, name]) => displayNames.get(key) === name);
  if (!isSame) publish({ displayNames });
}

/** Without storage or a network, the names stay as they are. */
const lookUp = coalesce(async (): Promise<void> => {
  const owner = await currentOwner();
  if (owner !== loadedFor) show(await keptDisplayNames(store, owner).catch(() => new Map()));
  loadedFor = owner;
  const usernames = [...wanted];
  wanted.clear();
  if (usernames.length === 0) return;
  await renewDisplayNames(store, owner, getSnapshot().displayNames, usernames).then(show, () => {});
});

/** Waits for the rest of the screen to be drawn, so that one request serves it all. */
function want(key: string): void {
  if (wanted.size === 0) setTimeout(() => void lookUp());
  wanted.add(key);
}

/** Starts afresh for each account, and whenever the network comes or goes. */
export function keepDisplayNames(): void {
  let occasion = '';
  subscribe(({ account, connection }) => {
    const current = [account?.id, connection].join();
    if (current === occasion) return;
    occasion = current;
    hearOfWantedNames(want);
    void lookUp();
  });
}
