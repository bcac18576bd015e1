// An in-process server with a clock that tests move, and players who call it as any program would.
import { describe, expect, onTestFinished } from 'vitest';
import { fireDeadlines } from '../../server/upkeep/deadlines.ts';
import type { Dialect } from '../../server/database/database.ts';
import { expectDocumented } from './api-contract.ts';
import { type Call, playerOf } from './api-player.ts';
import { createTestApp, DIALECTS, newMigratedLocation, type TestAppSettings } from './app.ts';
import { temporaryFolder } from './temporary-folder.ts';

export const PASSWORD = 'correct horse';
export const START_TIME = Date.parse('2030-01-01T12:00:00Z');

export type World = Awaited<ReturnType<typeof createWorld>>;

/** Declares a suite once for each database. */
export function onBothDatabases(suite: (dialect: Dialect) => void) {
  describe.each(DIALECTS)('on %s', (dialect) => {
    suite(dialect);
  });
}

/** A location that several worlds can open at once, as several processes would. */
export async function sharedLocation(dialect: Dialect) {
  return dialect === 'sqlite' ? `${temporaryFolder()}/chompduel.db` : newMigratedLocation(dialect);
}

/** Closes itself when the test ends. */
export async function createWorld(dialect: Dialect, settings: TestAppSettings = {}) {
  let time = START_TIME;
  const app = await createTestApp({
    now: () => time,
    ...settings,
    location: settings.location ?? (await newMigratedLocation(dialect)),
  });
  onTestFinished(app.close);
  const { db } = app.services.database;

  const call: Call = async (method, path, body, headers) => {
    const response = await app.fetch(`/api/v1${path}`, {
      method,
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const reply = { status: response.status, headers: response.headers, body: JSON.parse(text || 'null') };
    await expectDocumented(() => app.fetch('/api/v1/openapi.json'), method, path, reply);
    return reply;
  };

  const enter = async (path: string, username: string, password: string) => {
    const { body, headers } = await call('POST', path, { username, password });
    expect(body).toHaveProperty('user');
    return playerOf(call, body.user, headers.get('set-cookie')!.split(';')[0]);
  };
  const register = (username: string) => enter('/auth/register', username, PASSWORD);

  return {
    ...app,
    db,
    call,
    register,
    signIn: (username: string, password = PASSWORD) => enter('/auth/login', username, password),
    /** Moves the clock, and nothing else. */
    wait: (ms: number) => void (time += ms),
    fireDeadlines: () => fireDeadlines(app.services),
    /** Every player's points are their side of the ledger, so together they come to zero. */
    async expectBalancedLedger() {
      const players = await db.selectFrom('players').select(['id', 'points']).execute();
      const ledger = await db.selectFrom('ledger').selectAll().execute();
      for (const { id, points } of players) {
        const moves = ledger.map(
          (entry) => entry.stake * (+(entry.winner_id === id) - +(entry.loser_id === id)),
        );
        expect(points).toBe(moves.reduce((sum, move) => sum + move, 0));
      }
    },
  };
}

/** A world in which Ann and Bob have registered. */
export async function createFriends(dialect: Dialect, settings?: TestAppSettings) {
  const world = await createWorld(dialect, settings);
  return { world, ann: await world.register('Ann'), bob: await world.register('Bob') };
}

export function expectError(reply: { status: number; body: unknown }, status: number, code: string) {
  expect(reply).toMatchObject({ status, body: { error: { code } } });
}
