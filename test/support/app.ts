// The real API in this process, with no socket, on a database of its own.
import { pino } from 'pino';
import { createApp } from '../../server/app.ts';
import type { Dialect } from '../../server/database/database.ts';
import { migrate } from '../../server/database/migrate.ts';
import { connectPostgres } from '../../server/database/postgres.ts';
import { connectSqlite } from '../../server/database/sqlite.ts';
import type { Route } from '../../server/http/route.ts';
import { randomHex } from '../../server/base/random.ts';
import { replayInSlices } from '../../server/runs/replay.ts';
import { DEFAULT_OPTIONS, type News, type Options, type Services } from '../../server/core/services.ts';
import { createPostgresDatabase } from './postgres.ts';

export const DIALECTS = ['sqlite', 'postgres'] as const;

export interface TestAppSettings extends Partial<
  Pick<Services, 'now' | 'randomHex' | 'replay' | 'announce'>
> {
  /** A SQLite file or a PostgreSQL URL. By default, SQLite in memory. */
  location?: string;
  options?: Partial<Options>;
  extraRoutes?: Route[];
}

export type TestApp = Awaited<ReturnType<typeof createTestApp>>;

/** Where to keep a new, empty database. */
export async function newLocation(dialect: Dialect): Promise<string> {
  return dialect === 'sqlite' ? ':memory:' : createPostgresDatabase();
}

let migrated: Promise<string> | undefined;

/** The same with its tables made. On PostgreSQL, copying them is much quicker than migrating. */
export async function newMigratedLocation(dialect: Dialect): Promise<string> {
  if (dialect === 'sqlite') return newLocation(dialect);
  migrated ??= createPostgresDatabase().then(async (location) => {
    await (await createTestApp({ location })).close();
    return location;
  });
  return createPostgresDatabase(await migrated);
}

export function connect(location: string, log = pino({ enabled: false })) {
  return location.startsWith('postgres://') ? connectPostgres(location, log) : connectSqlite(location);
}

export async function createTestApp({
  location = ':memory:',
  options,
  extraRoutes,
  ...world
}: TestAppSettings = {}) {
  const logged: Record<string, unknown>[] = [];
  const announced: News[] = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const database = connect(location, log);
  await migrate(database);

  const services: Services = {
    database,
    options: { ...DEFAULT_OPTIONS, passwordCost: 2, ...options },
    log,
    now: Date.now,
    randomHex,
    replay: replayInSlices,
    announce: (news) => announced.push(news),
    ...world,
  };
  const app = createApp(services, extraRoutes);
  return {
    services,
    logged,
    announced,
    fetch: async (input: string | Request, init?: RequestInit) => app.request(input, init),
    close: () => database.close(),
  };
}
