import { once, setMaxListeners } from 'node:events';
import { version } from '../../package.json';
import { fileUrl } from '../../shared/protocol/addresses.ts';
import { setBasePath } from '../../shared/protocol/base-path.ts';
import { createApp } from '../app.ts';
import { databaseFile } from '../backups/data-folder.ts';
import { eventRoutes } from '../events/routes.ts';
import { HEARTBEAT_MS, Streams } from '../events/streams.ts';
import { runErrands } from '../upkeep/errands.ts';
import { healthCheck } from '../upkeep/health.ts';
import { sweepExpired } from '../upkeep/housekeeping.ts';
import { startClock } from '../upkeep/lost-time.ts';
import { listen } from '../http/listener.ts';
import { createLog } from '../base/log.ts';
import { chooseContact } from '../push/contact.ts';
import { loadPushKeys } from '../push/keys.ts';
import { createPusher } from '../push/pusher.ts';
import { pushRoutes } from '../push/routes.ts';
import { createAuthorizer } from '../push/vapid.ts';
import { type Chore, doOnce, repeat } from '../base/repeat.ts';
import { replayOnThreads } from '../runs/threads.ts';
import { DEFAULT_OPTIONS, type Services } from '../core/services.ts';
import { serveSite } from '../site/site.ts';
import { HOUR_MS, SECOND_MS } from '../base/time.ts';
import { readVoices } from '../base/voices.ts';
import { limitYoungHeap } from '../base/young-heap.ts';
import { tendLeagues } from '../leagues/timer.ts';
import { backupChore, timeChores } from './chores.ts';
import type { ServeFlags } from './flags.ts';
import { withMigratedDatabase } from './storage.ts';

/** How long a statement may take when a player is waiting. */
const PATIENCE_MS = 4 * SECOND_MS;
/** Whatever has not ended by then is abandoned, which is as safe as a kill. */
const LONGEST_STOP_MS = 9 * SECOND_MS;

/** Serves until SIGINT or SIGTERM. */
export function serve(flags: ServeFlags): Promise<void> {
  limitYoungHeap();
  setBasePath(flags.basePath);
  const manner = { log: createLog(flags.logLevel), patienceMs: PATIENCE_MS };
  return withMigratedDatabase(flags, (basics) => serveWith(basics, flags), manner);
}

async function serveWith(basics: Services, flags: ServeFlags): Promise<void> {
  const { database, log } = basics;
  const { publicUrl, trustProxy = false, contact, rateLimit, pushServices } = flags;
  const { registration = flags.closedRegistration ? 'closed' : 'open', private: isPrivate = false } = flags;
  const stopping = stopSignal();
  const clock = await startClock(basics, flags.clockOffset * SECOND_MS);
  const services: Services = {
    ...basics,
    database: clock.database,
    options: {
      ...DEFAULT_OPTIONS,
      publicUrl,
      dataFolder: flags.databaseUrl ? undefined : flags.data,
      trustProxy,
      registration,
      isPrivate,
      contact,
      rateLimit,
      voices: readVoices(flags.site),
    },
    now: clock.now,
    replay: replayOnThreads(flags.replayThreads, log),
    announce({ playerIds, notifications }) {
      streams.poke(playerIds);
      relay?.send(playerIds);
      push(notifications);
    },
  };
  const keys = await loadPushKeys(database);
  const pushSettings = { keys, authorize: createAuthorizer(keys, chooseContact(flags, log)), pushServices };
  const streams = new Streams(services);
  const relay = flags.databaseUrl
    ? (await import('../events/relay.ts')).createRelay(
        services,
        flags.listenUrl ?? flags.databaseUrl,
        PATIENCE_MS,
      )
    : undefined;
  const ownChore: Chore = relay
    ? { name: 'listening for pokes', pauseMs: SECOND_MS, work: () => relay.receive(streams, stopping) }
    : backupChore(services, flags.data);
  const push = createPusher(services, pushSettings, stopping);

  const app = createApp(services, [...eventRoutes(streams), ...pushRoutes(pushSettings)]);
  app.get(
    fileUrl('/healthz'),
    healthCheck(services, () => !relay && Boolean(ownChore.failures)),
  );
  app.get('*', serveSite(services, flags.site));

  const listener = await listen(app.fetch, flags, log);
  const urgent = timeChores(services, clock);
  for (const chore of urgent) await doOnce(chore, log);
  const chores: Chore[] = [
    ...urgent,
    { name: 'leagues', pauseMs: SECOND_MS, work: () => tendLeagues(services, stopping) },
    { name: 'errands', pauseMs: SECOND_MS, work: () => runErrands(services, stopping) },
    { name: 'housekeeping', pauseMs: HOUR_MS, work: () => sweepExpired(services) },
    { name: 'heartbeat', pauseMs: HEARTBEAT_MS, work: () => streams.heartbeat() },
    ownChore,
  ];
  const running = Promise.all(chores.map((chore) => repeat(chore, log, stopping)));
  log.info({ version, database: relay ? 'PostgreSQL' : databaseFile(flags.data) }, 'started');
  console.log(`listening on ${listener.url}${flags.basePath}`);

  if (!stopping.aborted) await once(stopping, 'abort');
  streams.endAll();
  const closing = listener.close();
  log.info('stopping');
  await Promise.all([closing, running]);
}

/** Aborts on the first SIGINT or SIGTERM. */
function stopSignal(): AbortSignal {
  const controller = new AbortController();
  // Every push that waits its turn listens to it.
  setMaxListeners(0, controller.signal);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => controller.abort());
  controller.signal.addEventListener('abort', () =>
    setTimeout(() => process.exit(), LONGEST_STOP_MS).unref(),
  );
  return controller.signal;
}
