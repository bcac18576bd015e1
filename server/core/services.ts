import type { Logger } from 'pino';
import type { Run } from '../../shared/maze-game/run.ts';
import type { RunResult } from '../../shared/maze-game/verify.ts';
import type { NotificationKind } from '../../shared/protocol/objects.ts';
import type { Changes } from '../../shared/protocol/sync.ts';
import { ENGLISH_ALONE, type Voices } from '../base/voices.ts';
import type { Database, Db } from '../database/database.ts';
import type { Registration } from '../../shared/protocol/registration.ts';

export interface Options {
  /** Where players reach the server, when a proxy stands in front of it. */
  publicUrl?: URL;
  /** Where the SQLite database and its backups are. */
  dataFolder?: string;
  trustProxy: boolean;
  registration: Registration;
  /** Guests see no boards, players or runs. */
  isPrivate: boolean;
  /** How players can reach the host, in the host's words. */
  contact?: string;
  rateLimit: boolean;
  /** scrypt's N for new passwords. */
  passwordCost: number;
  /** The most entries of a player's feed in one reply to a sync. */
  pageSize: number;
  /** The languages of alerts, previews and pages. */
  voices: Voices;
}

export const DEFAULT_OPTIONS: Options = {
  trustProxy: false,
  registration: 'open',
  isPrivate: false,
  rateLimit: true,
  passwordCost: 2 ** 14,
  pageSize: 500,
  voices: ENGLISH_ALONE,
};

/** What a committed transaction means for the players' devices. */
export interface News {
  /** The players whose devices should sync now: their data changed, or a login of theirs ended. */
  playerIds: Set<string>;
  notifications: {
    playerId: string;
    /** A league's round of the day is only pushed: a device lists it by itself. */
    kind: NotificationKind | 'round';
    subjectId: string | null;
    /** From then on it must not be pushed. */
    expiresAt?: number;
  }[];
}

/** Everything that the server takes from the world around it. */
export interface Services {
  database: Database;
  options: Options;
  log: Logger;
  /** Milliseconds since 1970. */
  now(): number;
  randomHex(digits: number): string;
  /** Replays a well-formed run, without holding up the event loop. */
  replay(run: Run): Promise<RunResult>;
  /** Called after each commit that has news. It must return at once, and never throw. */
  announce(news: News): void;
}

export interface Appended {
  playerId: string;
  /** The one object that the entry names, as that player sees it, if the writer had that at hand. */
  shown?: Partial<Pick<Changes, 'runs' | 'challenges'>>;
}

/** One transaction in progress, at one instant. */
export interface Write {
  trx: Db;
  options: Options;
  now: number;
  randomHex(digits: number): string;
  news: News;
  /** What it has added to players' feeds so far. */
  appended: Appended[];
}

export function newId({ randomHex }: Write): string {
  return randomHex(32);
}

/** Starts with the time, so that new ids share a page of an index. Its other 80 bits keep it a secret. */
export function newOrderedId({ now, randomHex }: Write): string {
  return now.toString(16).padStart(12, '0') + randomHex(20);
}

/** Runs a transaction, and announces its news only once it is committed. */
export async function transact<Result>(
  services: Services,
  work: (write: Write) => Promise<Result>,
): Promise<Result> {
  const { result, news } = await services.database.transaction(async (trx) => {
    const news: News = { playerIds: new Set(), notifications: [] };
    const { options, randomHex } = services;
    return { result: await work({ trx, options, now: services.now(), randomHex, news, appended: [] }), news };
  });
  if (news.playerIds.size + news.notifications.length > 0) services.announce(news);
  return result;
}
