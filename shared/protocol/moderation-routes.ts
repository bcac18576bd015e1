import * as v from 'valibot';
import {
  AccountSchema,
  CaseSchema,
  DossierSchema,
  HostActionSchema,
  HostCodeSchema,
  LogEntrySchema,
  OutcomeSchema,
  ServerStatusSchema,
} from './admin.ts';
import { REPORT_KINDS, REPORT_REASONS } from './moderation.ts';
import { IntegerSchema } from './objects.ts';
import type { Description } from './routes.ts';

export const MODERATION_ROUTES = {
  'POST /reports': {
    summary: "Report a name, a league or a run to the host. `subject` is the username, or the other's id",
    access: 'player',
    body: v.object({
      kind: v.picklist(REPORT_KINDS),
      subject: v.string(),
      reason: v.picklist(REPORT_REASONS),
    }),
    errors: ['not_found', 'rate_limited'],
  },
  'POST /admin/actions': {
    summary: 'Do something as the host, and log it',
    access: 'admin',
    body: HostActionSchema,
    reply: OutcomeSchema,
    errors: ['not_found', 'username_taken'],
  },
  'GET /admin/players': {
    summary: 'Accounts in the order of their names, disabled ones included',
    access: 'admin',
    query: { q: 'Any part of a username or a display name', after: 'The last username of the page before' },
    reply: v.object({ players: v.array(AccountSchema), more: v.boolean() }),
  },
  'GET /admin/players/:username': {
    summary: 'An account, with its best and latest runs and its latest results',
    access: 'admin',
    reply: DossierSchema,
    errors: ['not_found'],
  },
  'GET /admin/reports': {
    summary: 'What has been reported, the longest waiting first',
    access: 'admin',
    reply: v.object({ cases: v.array(CaseSchema), total: IntegerSchema }),
  },
  'GET /admin/codes': {
    summary: "The host's live invitation codes",
    access: 'admin',
    reply: v.object({ codes: v.array(HostCodeSchema) }),
  },
  'GET /admin/log': {
    summary: 'What hosts have done, the newest first',
    access: 'admin',
    query: { before: 'The last number of the page before' },
    reply: v.object({ entries: v.array(LogEntrySchema), more: v.boolean() }),
  },
  'GET /admin/status': {
    summary: 'The version, disk use and the last good backup',
    access: 'admin',
    reply: ServerStatusSchema,
  },
} satisfies Record<string, Description>;
