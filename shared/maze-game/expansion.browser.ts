// `#expansion` in a browser, where it is a chunk of its own. The app's shell waits for it at every address
// but the bare `/`, and so does the list of unfinished games. A new worker must wait for it too.
import type { Expansion } from './expansion.ts';

let loaded: Expansion | undefined;

export function expansion(): Expansion {
  if (!loaded) throw new Error('Await loadExpansion() before playing anything but Classic in the main maze.');
  return loaded;
}

export async function loadExpansion(): Promise<void> {
  loaded ??= (await import('./expansion.ts')).expansion();
}
