import { type Route, route } from '../http/route.ts';
import { readLog } from '../host-log/host-log.ts';
import { performAction } from './actions.ts';
import { listCases } from './cases.ts';
import { listCodes } from './codes.ts';
import { listAccounts } from './directory.ts';
import { readDossier } from './dossier.ts';
import { report } from './reporting.ts';
import { readStatus } from './status.ts';

const PAGE_LENGTH = 50;

const log = route('GET /admin/log', async ({ services, context }) => {
  const before = /^\d{1,9}$/.exec(context.req.query('before') ?? '');
  const entries = await readLog(
    services.database.db,
    PAGE_LENGTH + 1,
    before ? Number(before[0]) : undefined,
  );
  return { entries: entries.slice(0, PAGE_LENGTH), more: entries.length > PAGE_LENGTH };
});

export function moderationRoutes(): Route[] {
  return [
    route('POST /reports', ({ services, login, body }) => report(services, login.playerId, body)),
    route('POST /admin/actions', ({ services, login, body }) =>
      performAction({ ...services, adminId: login.playerId }, body),
    ),
    route('GET /admin/players', ({ services, context }) =>
      listAccounts(services.database.db, context.req.query(), PAGE_LENGTH),
    ),
    route('GET /admin/players/:username', ({ services, context }) =>
      readDossier(services.database.db, context.req.param('username')!),
    ),
    route('GET /admin/reports', ({ services }) => listCases(services.database.db)),
    route('GET /admin/codes', async ({ services }) => ({ codes: await listCodes(services) })),
    route('GET /admin/status', ({ services }) => readStatus(services)),
    log,
  ];
}
