// What a page and the service worker say to each other. The two may be of different builds: a
// worker answers `undefined` to what it does not know, and the page then does the work itself.
// So the messages that touch the store name the database's version. The first release's pages send them
// bare, and its worker, which would count runs wrongly and drop objects, leaves this build's to the page.
import type { Mutation } from '../../shared/protocol/mutations.ts';
import type { Owner } from './schema.ts';
import type { SyncOutcome } from './sync.ts';

export type PageMessage =
  | { type: 'save' | 'save/2'; owner: Owner; mutation: Mutation }
  | { type: 'sync' | 'sync/2' }
  | { type: 'launched' }
  | { type: 'activate' }
  /** Asks an active worker to control a page that loaded without it. */
  | { type: 'claim' };

export interface Answers {
  save: 'saved';
  'save/2': 'saved';
  sync: SyncOutcome;
  'sync/2': SyncOutcome;
  launched: undefined;
  activate: undefined;
  claim: undefined;
}

/** The player tapped a notification. */
export interface WorkerMessage {
  type: 'open';
  url: string;
}
