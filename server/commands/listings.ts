// What the admin page shows, for a host at a terminal.
import type { Account, Case } from '../../shared/protocol/admin.ts';
import { actorOf } from '../../shared/protocol/moderation.ts';
import type { Db } from '../database/database.ts';
import { readLog } from '../host-log/host-log.ts';
import { listCases } from '../moderation/cases.ts';
import { listCodes } from '../moderation/codes.ts';
import { listAccounts } from '../moderation/directory.ts';
import { readDossier } from '../moderation/dossier.ts';
import type { StorageFlags } from './flags.ts';
import { printTable, shortTime } from './host.ts';
import { withExistingDatabase } from './storage.ts';

const PLAYERS_PER_QUERY = 1000;

export function showPlayers(name: string | undefined, flags: StorageFlags): Promise<void> {
  return withExistingDatabase(flags, ({ database: { db } }) =>
    name === undefined ? printEveryone(db) : printDossier(db, name),
  );
}

async function printEveryone(db: Db): Promise<void> {
  const accounts: Account[] = [];
  for (let more = true; more;) {
    const page = await listAccounts(db, { after: accounts.at(-1)?.username }, PLAYERS_PER_QUERY);
    accounts.push(...page.players);
    more = page.more;
  }
  printAccounts(accounts);
}

function printAccounts(accounts: Account[]): void {
  const rows = accounts.map(({ username, status, isAdmin, points, createdAt, displayName }) => [
    username,
    isAdmin ? `${status},admin` : status,
    String(points),
    createdAt.slice(0, 10),
    displayName ?? '',
  ]);
  printTable(['USERNAME', 'STATUS', 'POINTS', 'JOINED', 'DISPLAY NAME'], rows, 'Nobody has an account.');
}

async function printDossier(db: Db, name: string): Promise<void> {
  const dossier = await readDossier(db, name);
  printAccounts([dossier]);
  console.log();
  const runs = dossier.runs.map((run) => [
    run.id,
    shortTime(run.recordedAt),
    String(run.score),
    `${run.rules} ${run.maze}`,
  ]);
  printTable(['RUN', 'UTC', 'SCORE', 'GAME'], runs, 'No runs.');
  console.log();
  const results = dossier.results.map(({ id, closedAt, kind, outcome, change, opponent }) => [
    id,
    shortTime(closedAt),
    kind,
    outcome,
    String(change),
    opponent,
  ]);
  printTable(['RESULT', 'UTC', 'KIND', 'OUTCOME', 'CHANGE', 'OPPONENT'], results, 'No results.');
}

export function showReports(flags: StorageFlags): Promise<void> {
  const reasonsOf = ({ reports }: Case): string => [...new Set(reports.map(({ reason }) => reason))].join();
  return withExistingDatabase(flags, async ({ database }) => {
    const { cases, total } = await listCases(database.db);
    const rows = cases.map((each) => [
      each.kind,
      each.id,
      String(each.count),
      reasonsOf(each),
      each.username,
      each.name ?? '',
    ]);
    printTable(['KIND', 'ID', 'REPORTS', 'REASONS', 'PLAYER', 'NAME'], rows, 'No report is waiting.');
    if (total > cases.length) console.log(`${total - cases.length} more wait behind these.`);
  });
}

export function showCodes(flags: StorageFlags): Promise<void> {
  return withExistingDatabase(flags, async (services) => {
    const rows = (await listCodes(services)).map(({ code, usesLeft, expiresAt }) => [
      code,
      String(usesLeft),
      shortTime(expiresAt),
    ]);
    printTable(['CODE', 'USES LEFT', 'UNTIL (UTC)'], rows, 'No invitation code is live.');
  });
}

export function showLog(flags: StorageFlags & { last: number }): Promise<void> {
  return withExistingDatabase(flags, async ({ database }) => {
    const rows = (await readLog(database.db, flags.last))
      .toReversed()
      .map((entry) => [
        shortTime(entry.at),
        actorOf(entry),
        entry.action,
        entry.player ?? '',
        entry.detail ?? '',
      ]);
    printTable(['UTC', 'BY', 'ACTION', 'PLAYER', 'DETAIL'], rows, 'The log is empty.');
  });
}
