// Each version's additions to the database. A released step is never edited.
import type { IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { Schema } from './schema.ts';

type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

export function upgrade(database: IDBPDatabase<Schema>, oldVersion: number, _: unknown, tx: Upgrading): void {
  for (const step of [createStores, indexHistory].slice(oldVersion)) step(database, tx);
}

function createStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore('session');
  database.createObjectStore('accounts', { keyPath: 'id' });
  database.createObjectStore('summaries', { keyPath: 'owner' });
  const outbox = database.createObjectStore('outbox', { keyPath: ['owner', 'position'] });
  outbox.createIndex('id', 'mutation.id', { unique: true });
  outbox.createIndex('listedFor', 'listedFor');
  const runs = database.createObjectStore('runs', { keyPath: ['owner', 'run.id'] });
  runs.createIndex('playedAt', ['owner', 'playedAt']);
  runs.createIndex('generation', ['owner', 'generation']);
  database.createObjectStore('challenges', { keyPath: ['owner', 'value.id'] });
  database.createObjectStore('notifications', { keyPath: ['owner', 'value.id'] });
  database.createObjectStore('progress', { keyPath: ['owner', 'run.id'] });
  database.createObjectStore('copies', { keyPath: ['owner', 'path'] }).createIndex('fetchedAt', 'fetchedAt');
}

/** These index only fields that the first release writes too, so they hold whichever build does the writing. */
function indexHistory(database: IDBPDatabase<Schema>, tx: Upgrading): void {
  database.createObjectStore('setAside', { keyPath: ['owner', 'run.id', 'run.score'] });
  database.createObjectStore('spares', { keyPath: ['owner', 'run.id'] });
  tx.objectStore('outbox').createIndex('runId', ['owner', 'mutation.run.id']);

  const challenges = tx.objectStore('challenges');
  challenges.createIndex('generation', ['owner', 'generation']);
  challenges.createIndex('from', ['owner', 'value.from', 'value.createdAt']);
  challenges.createIndex('to', ['owner', 'value.to', 'value.createdAt']);
  challenges.createIndex('toInState', ['owner', 'value.to', 'value.state', 'value.createdAt']);
  challenges.createIndex('closedAt', ['owner', 'value.state', 'value.closedAt']);
  challenges.createIndex('runId', ['owner', 'value.runId']);
  challenges.createIndex('attemptId', ['owner', 'value.attemptId']);
  challenges.createIndex('code', ['owner', 'value.code']);

  const notifications = tx.objectStore('notifications');
  notifications.createIndex('generation', ['owner', 'generation']);
  notifications.createIndex('createdAt', ['owner', 'value.createdAt']);
  notifications.createIndex('challengeId', ['owner', 'value.challengeId']);
  notifications.createIndex('duelId', ['owner', 'value.duelId']);

  createDuelStore(database);
  createLeagueStores(database);
}

function createDuelStore(database: IDBPDatabase<Schema>): void {
  const duels = database.createObjectStore('duels', { keyPath: ['owner', 'value.id'] });
  duels.createIndex('generation', ['owner', 'generation']);
  for (const field of ['from', 'to', 'state'] as const)
    duels.createIndex(field, ['owner', `value.${field}`, 'value.createdAt']);
  for (const field of ['attemptId', 'maze', 'code'] as const)
    duels.createIndex(field, ['owner', `value.${field}`]);
}

function createLeagueStores(database: IDBPDatabase<Schema>): void {
  const leagues = database.createObjectStore('leagues', { keyPath: ['owner', 'value.id'] });
  leagues.createIndex('generation', ['owner', 'generation']);

  const rounds = database.createObjectStore('rounds', { keyPath: ['owner', 'value.id'] });
  rounds.createIndex('generation', ['owner', 'generation']);
  rounds.createIndex('date', ['owner', 'value.leagueId', 'value.date']);
  rounds.createIndex('endsAt', ['owner', 'value.endsAt']);
  rounds.createIndex('attemptId', ['owner', 'value.attemptId']);
  rounds.createIndex('maze', ['owner', 'value.maze']);
}
