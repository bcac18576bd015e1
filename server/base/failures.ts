const DISK_FULL = 'Free some space on the disk: nothing can be saved until then.';
const CANNOT_WRITE = 'Check that the folder and its files belong to this user and can be written.';
const DAMAGED = 'The database is damaged. Bring back a backup with `chompduel-server restore`.';

/** What the host can do about a fault of the machine, by the error codes of the system, SQLite and PostgreSQL. */
const ADVICE: Partial<Record<string, string>> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  SQLITE_FULL: DISK_FULL,
  '53100': DISK_FULL,
  SQLITE_IOERR: 'The disk refused a read or a write. It may be full or failing.',
  SQLITE_CANTOPEN: CANNOT_WRITE,
  SQLITE_READONLY: CANNOT_WRITE,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_NOTADB: DAMAGED,
  EADDRINUSE: 'The port is already in use. Stop the program that has it, or choose another with --port.',
  EADDRNOTAVAIL: 'This machine has no such address. Choose another with --host.',
};

/** The code of a system, SQLite or PostgreSQL error. SQLITE_IOERR_WRITE and the like lose their last part. */
export function codeOf(error: unknown): string {
  return String(Object(error).code ?? '')
    .split('_', 2)
    .join('_');
}

/** Whether SQLite found its file to be no database, or a broken one. */
export function isDamage(error: unknown): boolean {
  return ADVICE[codeOf(error)] === DAMAGED || (error instanceof Error && isDamage(error.cause));
}

/** One line for the host: what failed, each cause in turn, and what to do about it. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A connection that tried several addresses fails with a code and no message.
  const message = error.message || codeOf(error);
  if (error.cause) return `${message}: ${explainFailure(error.cause)}`;
  return [message, ADVICE[codeOf(error)]].filter(Boolean).join('. ');
}

/** Names the step that some work is, should it fail. */
export async function failingAs<Result>(step: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(step, { cause });
  }
}
