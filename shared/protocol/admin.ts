// What the admin page and the host's commands ask for, and are told.
import * as v from 'valibot';
import { MAX_LEAGUE_NAME_LENGTH } from '../leagues/limits.ts';
import { NewUsernameSchema } from './accounts.ts';
import { freeNameSchema } from './free-name-schema.ts';
import { LOGGED_ACTIONS, MAX_CODE_DAYS, MAX_CODE_USES, REPORT_KINDS, REPORT_REASONS } from './moderation.ts';
import { findUsername } from './names.ts';
import { IdSchema, IntegerSchema, TimeSchema } from './objects.ts';

/** A host may paste a link to the thing, in place of its name or id. */
const username = v.pipe(v.string(), v.transform(findUsername), NewUsernameSchema);
const id = v.pipe(
  v.string(),
  v.transform((typed) => /\b[0-9a-f]{32}\b/.exec(typed.toLowerCase())?.[0] ?? typed),
  IdSchema,
);
const upTo = (max: number): v.GenericSchema<number> => v.pipe(IntegerSchema, v.minValue(1), v.maxValue(max));

export const HostActionSchema = v.variant('action', [
  v.object({ action: v.literal('rename'), username, newName: NewUsernameSchema }),
  v.object({ action: v.literal('disable'), username }),
  v.object({ action: v.literal('enable'), username }),
  v.object({ action: v.literal('reset-code'), username }),
  v.object({ action: v.literal('clear-display-name'), username }),
  v.object({ action: v.literal('remove-run'), id }),
  v.object({ action: v.literal('void'), id }),
  v.object({ action: v.literal('rename-league'), id, name: freeNameSchema(MAX_LEAGUE_NAME_LENGTH) }),
  v.object({ action: v.literal('dismiss'), kind: v.picklist(REPORT_KINDS), id }),
  v.object({ action: v.literal('make-code'), days: upTo(MAX_CODE_DAYS), uses: upTo(MAX_CODE_USES) }),
  v.object({ action: v.literal('revoke-code'), code: v.string() }),
]);
export type HostAction = v.InferOutput<typeof HostActionSchema>;

export const OutcomeSchema = v.object({
  /** What was done, in English. */
  message: v.string(),
  /** A reset code or an invitation code, for the host to pass on. */
  code: v.optional(v.string()),
});
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

export const AccountSchema = v.object({
  username: v.string(),
  displayName: v.nullable(v.string()),
  status: v.picklist(['active', 'disabled']),
  isAdmin: v.boolean(),
  points: IntegerSchema,
  createdAt: TimeSchema,
});
export type Account = v.InferOutput<typeof AccountSchema>;

const RunLineSchema = v.object({
  id: IdSchema,
  rules: v.string(),
  maze: v.string(),
  score: IntegerSchema,
  recordedAt: TimeSchema,
});

const ResultLineSchema = v.object({
  kind: v.picklist(['challenge', 'duel']),
  id: IdSchema,
  opponent: v.string(),
  outcome: v.picklist(['won', 'lost', 'drew']),
  /** What it did to this player's points, or for a duel to their rating. */
  change: v.number(),
  closedAt: TimeSchema,
});

export const DossierSchema = v.object({
  ...AccountSchema.entries,
  /** The latest first, and none that is sealed. */
  runs: v.array(RunLineSchema),
  results: v.array(ResultLineSchema),
});
export type Dossier = v.InferOutput<typeof DossierSchema>;

/** All the open reports about one thing. */
export const CaseSchema = v.object({
  kind: v.picklist(REPORT_KINDS),
  id: IdSchema,
  /** The player who has the name, owns the league or played the run. */
  username: v.string(),
  /** The display name, or the league's name. */
  name: v.nullable(v.string()),
  run: v.optional(RunLineSchema),
  count: IntegerSchema,
  /** The first few. */
  reports: v.array(v.object({ reporter: v.string(), reason: v.picklist(REPORT_REASONS), at: TimeSchema })),
});
export type Case = v.InferOutput<typeof CaseSchema>;

export const HostCodeSchema = v.object({
  code: v.string(),
  uses: IntegerSchema,
  usesLeft: IntegerSchema,
  expiresAt: TimeSchema,
});
export type HostCode = v.InferOutput<typeof HostCodeSchema>;

export const LogEntrySchema = v.object({
  number: IntegerSchema,
  at: TimeSchema,
  /** Null for a command. */
  admin: v.nullable(v.string()),
  shellUser: v.nullable(v.string()),
  action: v.picklist(LOGGED_ACTIONS),
  player: v.nullable(v.string()),
  detail: v.nullable(v.string()),
});
export type LogEntry = v.InferOutput<typeof LogEntrySchema>;

export const ServerStatusSchema = v.object({
  version: v.string(),
  database: v.picklist(['sqlite', 'postgres']),
  databaseBytes: IntegerSchema,
  /** Null with PostgreSQL, whose disk and backups are its own. */
  folder: v.nullable(
    v.object({
      backupBytes: IntegerSchema,
      freeBytes: IntegerSchema,
      /** The newest daily backup. One is kept only if it passes its check. */
      lastBackupAt: v.nullable(TimeSchema),
      isBackupLate: v.boolean(),
    }),
  ),
});
export type ServerStatus = v.InferOutput<typeof ServerStatusSchema>;
