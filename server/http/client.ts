// Who is asking, and at what address they see us. Forwarded headers count only under --trust-proxy.
import { isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Options, Services } from '../core/services.ts';
import { ApiError } from '../core/api-error.ts';

/** What the rate limits count by. */
export function clientAddress(context: Context, options: Options): string {
  const bindings: Partial<HttpBindings> | undefined = context.env;
  const address = forwarded(context, options, 'for') ?? bindings?.incoming?.socket.remoteAddress ?? 'unknown';
  return isIPv6(address) && !address.includes('.') ? networkOf(address) : address;
}

/** The first half of an IPv6 address. A home can pick the second half at will. */
function networkOf(address: string): string {
  const [start, end = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(8 - start.length - end.length).fill('0');
  return [...start, ...zeros, ...end].slice(0, 4).join(':');
}

/** The origin that players' browsers use, for links and cookies. */
export function publicOrigin(context: Context, options: Options): string {
  if (options.publicUrl) return options.publicUrl.origin;
  const { protocol, host } = new URL(context.req.url);
  const scheme = forwarded(context, options, 'proto') ?? protocol.slice(0, -1);
  return `${scheme}://${forwarded(context, options, 'host') ?? host}`;
}

/** Refuses a write that another site's page made. A program that sends no Origin is no such page. */
export function checkOrigin(context: Context, { options, log }: Services): void {
  const origin = context.req.header('origin');
  if (origin === undefined) return;
  const expected = publicOrigin(context, options);
  if (origin === expected) return;
  log.warn({ origin, expected }, 'refused a write from another origin; behind a proxy, set --public-url');
  throw new ApiError('forbidden', 'other_origin', { origin: expected });
}

/** The last value is the one that our own proxy added. Earlier ones are the client's to invent. */
function forwarded(context: Context, options: Options, name: 'for' | 'proto' | 'host'): string | undefined {
  if (!options.trustProxy) return undefined;
  return context.req.header(`x-forwarded-${name}`)?.split(',').at(-1)?.trim();
}
