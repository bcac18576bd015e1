// All that the server will tell one visitor. It follows the tables of routes and of pages, so a new one is
// walked from the day on which it is added.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { ENGLISH_ALONE } from '../../server/base/voices.ts';
import { composePayload } from '../../server/push/payload.ts';
import { serveSite } from '../../server/site/site.ts';
import { fillPath, splitRoute } from '../../shared/protocol/addresses.ts';
import { PAGE_PATHS } from '../../shared/protocol/pages.ts';
import { PUSH_KINDS } from '../../shared/protocol/push.ts';
import { type Description, ROUTES } from '../../shared/protocol/routes.ts';
import type { ApiPlayer } from './api-player.ts';
import { temporaryFolder } from './temporary-folder.ts';
import type { World } from './world.ts';

const BOARDS = ['rating', 'points', 'classic', 'rush', 'daily-2030-01-01'];

/** A route that takes a body and has a reply must have a row here, or be one that only signs in. */
const BODIES: Record<string, (visitor?: ApiPlayer) => object> = {
  'POST /sync': (visitor) => ({ userId: visitor?.id }),
};
const isClosedToVisitors = (path: string) => /^\/(auth|admin)\//.test(path);

/** The path with each of the words in each of its parameters, and then in each parameter of its query. */
function addressesOf(path: string, words: string[], query = {}): string[] {
  const name = /:(\w+)/.exec(path)?.[1];
  if (name) return words.flatMap((word) => addressesOf(fillPath(path, { [name]: word }), words, query));
  const asked = Object.keys(query).flatMap((key) => words.map((word) => fillPath(path, { [key]: word })));
  return [path, ...asked];
}

/**
 * Returns a function that gathers every reply, preview and push for a visitor, by its address. `known` has
 * the names, ids and codes to try. The world must have no rate limits. A first walk may claim a link.
 */
export function createWalk(world: World, known: string[]) {
  const words = [...known, ...BOARDS, 'true'];
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'index.html'), '<html><head></head></html>');
  const site = new Hono().use(serveSite(world.services, folder));

  return async function walk(visitor?: ApiPlayer) {
    const told: Record<string, string> = {};
    const headers = { 'content-type': 'application/json', cookie: visitor?.cookie ?? '' };

    for (const [name, { reply, body, query }] of Object.entries<Description>(ROUTES)) {
      const { method, path } = splitRoute(name);
      if (!reply || (method !== 'GET' && isClosedToVisitors(path))) continue;
      if (body && !BODIES[name]) throw new Error(`Give ${name} a body to be walked with.`);
      const sent = method === 'GET' ? undefined : JSON.stringify(BODIES[name]?.(visitor) ?? {});
      for (const address of addressesOf(path, words, query)) {
        const response = await world.fetch(`/api/v1${address}`, { method, headers, body: sent });
        told[`${method} ${address}`] = `${response.status} ${await response.text()}`;
      }
    }
    for (const address of PAGE_PATHS.flatMap((path) => addressesOf(path, words))) {
      const response = await site.request(address, { headers });
      told[address] = `${response.status} ${await response.text()}`;
    }

    const notices = world.announced.flatMap(({ notifications }) => notifications);
    for (const notice of notices) {
      if (notice.playerId !== visitor?.id || !PUSH_KINDS.some((kind) => kind === notice.kind)) continue;
      const payload = await composePayload(world.db, visitor.id, [notice], ENGLISH_ALONE.get('en')!);
      told[`push ${notice.kind} ${notice.subjectId}`] = JSON.stringify(payload ?? null);
    }
    return told;
  };
}

/** The addresses whose answer holds a text. */
export function whereShown(told: Record<string, string>, text: string): string[] {
  return Object.keys(told).filter((address) => told[address].includes(text));
}
