import type { LoggedAction, ReportKind, ReportReason } from '../../shared/protocol/moderation.ts';

/** What players were called before the host renamed them. These stay taken. */
interface FormerNames {
  username_key: string;
  player_id: string;
}

/** Only the id is kept, so that no device can send the run again. */
interface RemovedRuns {
  id: string;
}

/** Those that wait for the host. They go when they are acted on or dismissed. */
interface Reports {
  kind: ReportKind;
  /** The id of the player, the league or the run. */
  subject_id: string;
  reporter_id: string;
  reason: ReportReason;
  created_at: number;
}

interface HostLog {
  /** Counts from 1. */
  number: number;
  created_at: number;
  /** Null for a command. */
  admin_id: string | null;
  /** Who ran the command, if the system says. */
  shell_user: string | null;
  action: LoggedAction;
  /** The player that it was done to, if any. */
  player_id: string | null;
  /** What was changed, for the host to read. It never holds a code or a password. */
  detail: string | null;
}

export interface ModerationTables {
  former_names: FormerNames;
  removed_runs: RemovedRuns;
  reports: Reports;
  host_log: HostLog;
}
