// A commit waits for the disk, which takes far longer than the work before it. So the transactions
// that arrive in one turn of the event loop share a commit. Each runs in a savepoint, to fail alone,
// and none hears that it succeeded until the whole group is on disk.

interface Connection {
  run(sql: string): void;
  isInTransaction(): boolean;
}

interface Member {
  /** Does the work, and returns the function that reports its success. */
  work(): Promise<() => void>;
  fail(error: unknown): void;
}

interface GroupCommit {
  add<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Runs a read when no group is open, since it would see changes that may yet be undone. */
  betweenGroups<Result>(read: () => Promise<Result>): Promise<Result>;
}

export function groupCommit(connection: Connection): GroupCommit {
  const waiting: Member[] = [];
  let open: Promise<void> | undefined;

  function betweenGroups<Result>(action: () => Promise<Result>): Promise<Result> {
    return open ? open.then(() => betweenGroups(action)) : action();
  }

  async function commitWaiting(): Promise<void> {
    open = commit(connection, waiting.splice(0)).finally(() => (open = undefined));
  }

  function add<Result>(work: () => Promise<Result>): Promise<Result> {
    if (waiting.length === 0) setImmediate(() => void betweenGroups(commitWaiting));
    return new Promise((resolve, fail) => {
      waiting.push({ work: () => work().then((result) => () => resolve(result)), fail });
    });
  }

  return { add, betweenGroups };
}

async function commit(connection: Connection, group: Member[]): Promise<void> {
  try {
    // A plain `begin` fails, whatever the busy timeout, if another process writes after our first read.
    connection.run('begin immediate');
    const reports = [];
    for (const member of group) reports.push(await runInSavepoint(connection, member));
    connection.run('commit');
    for (const report of reports) report();
  } catch (error) {
    for (const member of group) member.fail(error);
    if (connection.isInTransaction()) connection.run('rollback');
  }
}

async function runInSavepoint(connection: Connection, member: Member): Promise<() => void> {
  connection.run('savepoint member');
  const report = await member.work().catch((error: unknown) => {
    // Some errors, such as a full disk, make SQLite undo the whole group.
    if (!connection.isInTransaction()) throw error;
    connection.run('rollback to member');
    return () => member.fail(error);
  });
  connection.run('release member');
  return report;
}
